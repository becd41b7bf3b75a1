#include "grammar/engine/word_symbols.h"

#include <absl/container/inlined_vector.h>
#include <absl/strings/ascii.h>

#include <algorithm>

#include "input/text/text.h"

namespace ramka {
namespace {

absl::InlinedVector<std::string_view, 4> ranked_lemmas(const Vocabulary& vocabulary, SetId set) {
  absl::InlinedVector<std::string_view, 4> lemmas;
  for (const Reading& reading : vocabulary.set(set)) lemmas.push_back(vocabulary.lemma(reading.lemma));
  std::ranges::sort(lemmas);
  lemmas.erase(std::unique(lemmas.begin(), lemmas.end()), lemmas.end());
  return lemmas;
}

HeadClassId first_class_of(const Symbol& symbol, const std::vector<HeadClass>& classes) {
  for (size_t index = 0; index < classes.size(); ++index) {
    if (!symbol.passing(classes[index].test).readings.empty()) return head_class_at(index);
  }
  return HeadClassId::none;
}

}  // namespace

std::string_view lemma_by_rank(const Vocabulary& vocabulary, SetId set, LemmaRank rank) {
  if (const auto readings = vocabulary.set(set); readings.size() == 1)
    return vocabulary.lemma(readings.front().lemma);
  const auto lemmas = ranked_lemmas(vocabulary, set);
  return number_of(rank) < lemmas.size() ? lemmas[number_of(rank)] : std::string_view();
}

WordSymbols::WordSymbols(const Grammar& grammar, const Facts& needed, Alphabet& alphabet)
    : grammar_(grammar), needed_(needed), alphabet_(alphabet) {
  alphabet_.id_of({.readings = {{.facts = Facts().set(edge_fact)}}});  // becomes SymbolId::edge
  lists_.id_of({});                                                    // becomes ListsId::none
  for (const auto& [lemma, lists] : grammar.lemmas) lists_by_lemma_[lemma] = lists_.id_of(lists);
}

void WordSymbols::start(const Vocabulary& vocabulary) {
  vocabulary_ = &vocabulary;
  if (watch_.is_new(vocabulary)) {
    by_set_.clear();
    by_sketches_.clear();
  }
  by_set_.resize(vocabulary.set_count());
}

void WordSymbols::lay_out(const Batch& batch, Items& items) {
  items.start(batch.segments.size() + batch.sentences.size() + 1);
  for (size_t number = 0; number < batch.sentences.size(); ++number) {
    const Sentence& sentence = batch.sentences[number];
    items.add(SymbolId::edge, Span::of_edge(number));
    SymbolId* symbol = &items.symbols[items.size];
    Span* span = &items.spans[items.size];
    const Segment* segments = batch.segments.data();
    for (size_t i = sentence.begin, end = sentence.end; i < end; ++i) {
      *symbol++ = symbol_of(segments[i].set);
      *span++ = Span::of_segment(i);
    }
    items.size += sentence.end - sentence.begin;
  }
  items.add(SymbolId::edge, Span::of_edge(0));
}

WordSymbols::Entry WordSymbols::work_out(SetId set) {
  const auto lemmas = ranked_lemmas(*vocabulary_, set);
  sketches_.clear();
  for (const Reading& reading : vocabulary_->set(set)) {
    const auto lemma = vocabulary_->lemma(reading.lemma);
    const auto rank = static_cast<LemmaRank>(std::ranges::lower_bound(lemmas, lemma) - lemmas.begin());
    sketches_.push_back(sketch_of(lemma, rank, reading.tag));
  }
  if (const auto known = by_sketches_.find(sketches_); known != by_sketches_.end()) return known->second;
  return by_sketches_[sketches_] = entry_of(sketches_);
}

WordSymbols::Sketch WordSymbols::sketch_of(std::string_view lemma, LemmaRank rank, TagId tag) const {
  const std::string lower = to_lower(lemma);
  const auto listed = lists_by_lemma_.find(lower);
  return {.rank = rank,
          .tag = tag,
          .lists = listed == lists_by_lemma_.end() ? ListsId::none : listed->second,
          .capital = lower != lemma,
          .digits = !lemma.empty() && absl::ascii_isdigit(lemma.front())};
}

// A reading whose tag is unknown, and a word that has no readings, count as `ign`.
WordSymbols::Entry WordSymbols::entry_of(const std::vector<Sketch>& sketches) {
  const Facts unknown = Facts().set(*find_feature("ign"));
  Symbol symbol;
  for (const Sketch& sketch : sketches) {
    const Tag& tag = vocabulary_->tag(sketch.tag);
    Facts facts = lists_[sketch.lists];
    if (tag.none()) facts |= unknown;
    for (size_t feature = 0; feature < tag.size(); ++feature) {
      if (tag[feature]) facts.set(feature);
    }
    facts[capital_fact] = sketch.capital;
    facts[digits_fact] = sketch.digits;
    symbol.readings.push_back({sketch.rank, facts});
  }
  if (sketches.empty()) symbol.readings.push_back({LemmaRank::first, unknown});
  Entry entry{};
  entry.symbol = alphabet_.id_of(symbol.normalised(needed_));
  entry.head_class = first_class_of(symbol, grammar_.classes);
  return entry;
}

}  // namespace ramka
