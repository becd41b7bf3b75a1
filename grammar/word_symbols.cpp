#include "grammar/word_symbols.h"

#include <absl/container/inlined_vector.h>

#include <algorithm>

#include "input/text.h"

namespace ramka {
namespace {

constexpr uint32_t edge_symbol = 0;

absl::InlinedVector<std::string_view, 4> ranked_lemmas(const Vocabulary& vocabulary, uint32_t set) {
  absl::InlinedVector<std::string_view, 4> lemmas;
  for (const Reading& reading : vocabulary.set(set)) lemmas.push_back(vocabulary.lemma(reading.lemma));
  std::ranges::sort(lemmas);
  lemmas.erase(std::unique(lemmas.begin(), lemmas.end()), lemmas.end());
  return lemmas;
}

Span span_at(size_t segment) { return std::bit_cast<Span>(uint64_t{segment} * 0x0001'0001'0001'0001U); }

}  // namespace

std::string_view lemma_by_rank(const Vocabulary& vocabulary, uint32_t set, uint32_t rank) {
  if (const auto readings = vocabulary.set(set); readings.size() == 1)
    return vocabulary.lemma(readings.front().lemma);
  const auto lemmas = ranked_lemmas(vocabulary, set);
  return rank < lemmas.size() ? lemmas[rank] : std::string_view();
}

WordSymbols::WordSymbols(const Grammar& grammar, const Facts& needed, Interner<Symbol>& symbols)
    : grammar_(grammar), needed_(needed), symbols_(symbols) {
  symbols_.id_of({.readings = {{.facts = Facts().set(edge_fact)}}});
  lemma_kinds_.id_of({});
  for (const auto& [lemma, facts] : grammar.lemmas) listed_lemmas_[lemma] = lemma_kinds_.id_of(facts);
}

// The lists that hold it, with `capital` and `digits` in the low two bits.
uint32_t WordSymbols::lemma_kind(std::string_view lemma) {
  const std::string lower = to_lower(lemma);
  const auto listed = listed_lemmas_.find(lower);
  const bool digits = !lemma.empty() && lemma.front() >= '0' && lemma.front() <= '9';
  return (listed == listed_lemmas_.end() ? 0 : listed->second) << 2U | (digits ? 2U : 0U) |
         (lower != lemma ? 1U : 0U);
}

WordSymbols::Known WordSymbols::work_out(uint32_t set) {
  const auto lemmas = ranked_lemmas(*vocabulary_, set);
  readings_.clear();
  for (const Reading& reading : vocabulary_->set(set)) {
    const auto lemma = vocabulary_->lemma(reading.lemma);
    const auto rank = static_cast<uint32_t>(std::ranges::lower_bound(lemmas, lemma) - lemmas.begin());
    readings_.push_back({rank, lemma_kind(lemma), reading.tag});
  }
  const auto known = by_readings_.find(readings_);
  return known != by_readings_.end() ? known->second : by_readings_[readings_] = from_readings(readings_);
}

WordSymbols::Known WordSymbols::from_readings(const std::vector<std::array<uint32_t, 3>>& readings) {
  const Facts unknown = Facts().set(*find_feature("ign"));
  Symbol symbol;
  for (const auto& [rank, kind, tag_id] : readings) {
    const Tag& tag = vocabulary_->tag(tag_id);
    Facts facts = tag.any() ? Facts() : unknown;
    for (size_t feature = 0; feature < tag.size(); ++feature) facts[feature] = facts[feature] || tag[feature];
    facts[capital_fact] = (kind & 1U) != 0;
    facts[digits_fact] = (kind & 2U) != 0;
    symbol.readings.push_back({rank, facts | lemma_kinds_[kind >> 2U]});
  }
  if (readings.empty()) symbol.readings.push_back({0, unknown});
  const auto fits = [&](const HeadClass& head_class) {
    return !symbol.passing(head_class.test).readings.empty();
  };
  const auto head_class = std::ranges::find_if(grammar_.classes, fits);
  return {symbols_.id_of(symbol.normalised(needed_)),
          static_cast<uint32_t>(
              head_class == grammar_.classes.end() ? 0 : head_class - grammar_.classes.begin() + 1)};
}

void WordSymbols::lay_out(const Batch& batch, Items& items) {
  vocabulary_ = batch.vocabulary;
  if (std::exchange(identity_, vocabulary_->identity()) != vocabulary_->identity()) {
    known_.clear();
    by_readings_.clear();
    nodes_.clear();
  }
  known_.resize(vocabulary_->set_count());
  items.size = 0;
  items.make_room(batch.segments.size() * (grammar_.tree_heads ? 4 : 2) + 1);
  for (size_t number = 0; number < batch.sentences.size(); ++number) {
    if (grammar_.tree_heads) {
      lay_out_tree(batch, number, items);
      continue;
    }
    const Sentence& sentence = batch.sentences[number];
    items.add(edge_symbol, span_at(number));
    uint32_t* symbol = &items.symbols[items.size];
    Span* span = &items.spans[items.size];
    const Segment* segments = batch.segments.data();
    for (size_t i = sentence.begin, end = sentence.end; i < end; ++i) {
      *symbol++ = symbol_of(segments[i].set);
      *span++ = span_at(i);
    }
    items.size += sentence.end - sentence.begin;
  }
  items.add(edge_symbol, span_at(0));
}

uint32_t WordSymbols::node_symbol(const Batch& batch, size_t segment, Depth depth, bool fixed) {
  const Arc arc = batch.arcs[segment];
  const uint32_t word = symbol_of(batch.segments[segment].set);
  const auto [node, added] =
      nodes_.try_emplace({word, arc.relation, arc.upos, static_cast<uint32_t>(depth) * 2 + (fixed ? 1 : 0)});
  if (!added) return node->second;
  Facts facts;
  facts.set(grammar_.labels.at(depth == Depth::head    ? "Head"
                               : depth == Depth::child ? "Child"
                                                       : "Grandchild"));
  facts[grammar_.labels.at("Fixed")] = fixed;
  const std::string_view relation = vocabulary_->annotation(arc.relation);
  for (const auto name : {relation, relation.substr(0, relation.find(':')),
                          std::string_view(vocabulary_->annotation(arc.upos))}) {
    if (const auto known = grammar_.annotations.find(name); known != grammar_.annotations.end())
      facts.set(known->second);
  }
  Symbol symbol = symbols_[word];
  for (auto& reading : symbol.readings) reading.facts |= facts;
  if (depth == Depth::head && symbol.passing(*grammar_.tree_heads).readings.empty())
    return node->second = edge_symbol;
  return node->second = symbols_.id_of(symbol.normalised(needed_));
}

void WordSymbols::lay_out_tree(const Batch& batch, uint16_t number, Items& items) {
  struct Node {
    Span span;  // of its subtree
    bool fixed = false;
    absl::InlinedVector<size_t, 4> children;
  };
  const Sentence& sentence = batch.sentences[number];
  const auto arcs = std::span(batch.arcs).subspan(sentence.begin, sentence.end - sentence.begin);
  std::vector<Node> nodes;
  for (size_t i = sentence.begin; i < sentence.end; ++i) nodes.push_back({span_at(i)});
  for (size_t i = 0; i < arcs.size(); ++i) {
    if (arcs[i].head == 0) continue;
    nodes[arcs[i].head - 1].children.push_back(i);
    nodes[arcs[i].head - 1].fixed |= vocabulary_->annotation(arcs[i].relation) == "fixed";
    const uint16_t segment = nodes[i].span.head;
    // The bound on steps guards against a cycle.
    for (size_t up = arcs[i].head, steps = 0; up != 0 && steps < nesting_limit;
         up = arcs[up - 1].head, ++steps) {
      Span& span = nodes[up - 1].span;
      span = {span.head, std::min(span.first, segment), std::max(span.last, segment), span.name};
    }
  }
  const auto add = [&](const Node& node, Depth depth) {
    items.add(node_symbol(batch, node.span.head, depth, node.fixed), node.span);
  };
  for (const Node& head : nodes) {
    const uint32_t symbol = node_symbol(batch, head.span.head, Depth::head, head.fixed);
    if (symbol == edge_symbol) continue;
    items.add(edge_symbol, span_at(number));
    items.add(symbol, span_at(head.span.head));
    for (const size_t child : head.children) {
      add(nodes[child], Depth::child);
      for (const size_t grandchild : nodes[child].children) {
        // A phrase ends where its last item does, and the child may follow all its own children in the text.
        Span span = nodes[grandchild].span;
        span.last = nodes[child].span.last;
        add({span, nodes[grandchild].fixed}, Depth::grandchild);
      }
    }
  }
}

}  // namespace ramka
