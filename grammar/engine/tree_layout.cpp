#include "grammar/engine/tree_layout.h"

#include <absl/container/inlined_vector.h>

#include <algorithm>
#include <array>

namespace ramka {
namespace {

struct TreeNode {
  Span span;  // of its subtree
  bool has_fixed = false;
  absl::InlinedVector<size_t, 4> children;
};

// Gives a node for each word of a sentence, in order.
std::vector<TreeNode> tree_of(const Batch& batch, const Sentence& sentence) {
  const auto arcs = std::span(batch.arcs).subspan(sentence.begin, sentence.end - sentence.begin);
  std::vector<TreeNode> nodes;
  for (size_t i = sentence.begin; i < sentence.end; ++i) nodes.push_back({Span::of_segment(i)});
  for (size_t i = 0; i < arcs.size(); ++i) {
    if (arcs[i].head == 0) continue;
    TreeNode& parent = nodes[arcs[i].head - 1];
    parent.children.push_back(i);
    if (batch.vocabulary->annotation(arcs[i].relation) == fixed_relation) parent.has_fixed = true;

    // The word widens the span of each of its ancestors. The bound on steps guards against a cycle.
    const uint16_t segment = nodes[i].span.head;
    for (size_t up = arcs[i].head, steps = 0; up != 0 && steps < nesting_limit;
         up = arcs[up - 1].head, ++steps) {
      Span& span = nodes[up - 1].span;
      span.first = std::min(span.first, segment);
      span.last = std::max(span.last, segment);
    }
  }
  return nodes;
}

}  // namespace

void TreeLayout::lay_out(const Batch& batch, Items& items) {
  if (watch_.is_new(*batch.vocabulary)) symbols_.clear();
  items.start(batch.segments.size() * Items::most_per_segment + 1);
  for (size_t number = 0; number < batch.sentences.size(); ++number) add_sentence(batch, number, items);
  items.add(SymbolId::edge, Span::of_edge(0));
}

void TreeLayout::add_sentence(const Batch& batch, size_t number, Items& items) {
  const std::vector<TreeNode> nodes = tree_of(batch, batch.sentences[number]);
  const auto symbol_at = [&](const TreeNode& node, Depth depth) {
    return symbol_of(batch, node.span.head, depth, node.has_fixed);
  };
  for (const TreeNode& head : nodes) {
    const std::optional<SymbolId> head_symbol = symbol_at(head, Depth::head);
    if (!head_symbol) continue;
    items.add(SymbolId::edge, Span::of_edge(number));
    items.add(*head_symbol, Span::of_segment(head.span.head));
    for (const size_t child_index : head.children) {
      const TreeNode& child = nodes[child_index];
      items.add(*symbol_at(child, Depth::child), child.span);
      for (const size_t grandchild_index : child.children) {
        const TreeNode& grandchild = nodes[grandchild_index];
        // A phrase ends where its last item does, and the child may follow all its own children in the text.
        Span span = grandchild.span;
        span.last = child.span.last;
        items.add(*symbol_at(grandchild, Depth::grandchild), span);
      }
    }
  }
}

// Gives nothing only for a head that fails the `trees` test.
std::optional<SymbolId> TreeLayout::symbol_of(const Batch& batch, size_t segment, Depth depth,
                                              bool has_fixed) {
  const Arc arc = batch.arcs[segment];
  const Use use{words_.symbol_of(batch.segments[segment].set), arc.relation, arc.upos, depth, has_fixed};
  const auto [entry, added] = symbols_.try_emplace(use);
  if (added) entry->second = work_out(use, *batch.vocabulary);
  return entry->second;
}

std::optional<SymbolId> TreeLayout::work_out(const Use& use, const Vocabulary& vocabulary) {
  constexpr std::array label_by_depth{head_label, child_label, grandchild_label};
  Facts facts;
  facts.set(grammar_.labels.at(label_by_depth.at(number_of(use.depth))));
  facts[grammar_.labels.at(fixed_label)] = use.has_fixed;

  const std::string_view relation = vocabulary.annotation(use.relation);
  const std::string_view without_subtype = relation.substr(0, relation.find(':'));
  const std::string_view upos = vocabulary.annotation(use.upos);
  for (const std::string_view name : {relation, without_subtype, upos}) {
    if (const auto known = grammar_.annotations.find(name); known != grammar_.annotations.end())
      facts.set(known->second);
  }

  Symbol symbol = alphabet_[use.word];
  for (Symbol::Reading& reading : symbol.readings) reading.facts |= facts;
  if (use.depth == Depth::head && symbol.passing(*grammar_.tree_heads).readings.empty()) return std::nullopt;
  return alphabet_.id_of(symbol.normalised(needed_));
}

}  // namespace ramka
