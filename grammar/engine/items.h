#pragma once

#include <bit>

#include "grammar/engine/symbol.h"

namespace ramka {

// A span says where an item lies, by the numbers of segments in its batch. It fills one 64-bit word, so that
// a stage can merge the spans of a phrase's items with masks.
struct Span {
  // With this bit set, the rest of `name` is a LiteralId. Segments are numbered below it.
  static constexpr uint16_t literal_flag = 0x8000;
  static_assert(Grammar::most_literal_names <= literal_flag);

  uint16_t head;
  uint16_t first;
  uint16_t last;
  uint16_t name;  // the segment whose lemma is the item's name, unless that is a literal

  static Span of_segment(size_t segment) {
    constexpr uint64_t one_in_each_field = 0x0001'0001'0001'0001U;
    return std::bit_cast<Span>(segment * one_in_each_field);
  }
  // An edge covers no segment, and its span holds the number of the sentence that follows.
  static Span of_edge(size_t next_sentence) { return of_segment(next_sentence); }
  [[nodiscard]] uint16_t next_sentence() const { return head; }

  static uint16_t name_for(LiteralId id) { return literal_flag + number_of(id); }
  [[nodiscard]] bool has_literal_name() const { return (name & literal_flag) != 0; }
  [[nodiscard]] LiteralId literal_name() const { return static_cast<LiteralId>(name ^ literal_flag); }
};

// The items are the segments and phrases of a batch at some stage, with an edge before each sentence and
// another after the last.
struct Items {
  // Spans can number this many segments, and as many sentences.
  static constexpr size_t most_segments = Span::literal_flag;
  // Trees take the most items: a word can come as a head after an edge, as a child and as a grandchild.
  static constexpr size_t most_per_segment = 4;
  static constexpr size_t most = most_segments * most_per_segment + 1;

  std::vector<SymbolId> symbols;
  std::vector<Span> spans;
  size_t size = 0;  // the vectors may be longer

  // Forgets the items, and makes room for `count` new ones.
  void start(size_t count) {
    size = 0;
    if (symbols.size() >= count) return;
    symbols.resize(count * 2);
    spans.resize(count * 2);
  }
  void add(SymbolId symbol, Span span) {
    symbols[size] = symbol;
    spans[size++] = span;
  }
};

}  // namespace ramka
