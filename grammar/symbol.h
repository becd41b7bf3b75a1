#pragma once

#include <span>

#include "grammar/grammar.h"

namespace ramka {

// A set of combinations of case, number and gender. Unification is intersection.
using Inflections = std::bitset<cases.count * numbers.count * genders.count>;

// An attribute that the facts lack agrees with anything.
Inflections inflections_of(const Facts& facts, Agreement agreement);
// The facts that `agreement` looks at.
Facts agreeing_facts(Agreement agreement);
// The facts that hold for some of the inflections.
Facts facts_of(const Inflections& inflections);

// All that rules can tell about a segment or a phrase. Items with equal symbols behave alike, which is what
// lets the automata remember their moves.
struct Symbol {
  struct Reading {
    uint32_t lemma = 0;  // its rank among the head word's lemmas, in bytewise order
    Facts facts;
    bool operator==(const Reading&) const = default;
  };

  std::vector<Reading> readings;
  std::optional<uint32_t> name_lemma;  // the same rank, for the word that gives its name, if not the head

  // Keeps only the `needed` facts, gives each reading one case, and puts them in an order of their own.
  [[nodiscard]] Symbol normalised(const Facts& needed) const;
  // The readings that pass. The edge of a sentence passes only a test that names it.
  [[nodiscard]] Symbol passing(const Test& test) const;
  [[nodiscard]] bool is_edge() const { return !readings.empty() && readings.front().facts[edge_fact]; }
  [[nodiscard]] uint32_t naming_lemma() const { return name_lemma.value_or(readings.front().lemma); }

  bool operator==(const Symbol&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const Symbol& symbol) {
    for (const Reading& reading : symbol.readings)
      hash = Hash::combine(std::move(hash), reading.lemma, reading.facts);
    return Hash::combine(std::move(hash), symbol.name_lemma);
  }
};

// Where an item lies, by the numbers of segments in its batch.
struct Span {
  static constexpr uint16_t literal = 0x8000;  // in `name`: the rest is an index into Grammar::names
  uint16_t head;                               // at an edge: the number of the sentence that follows
  uint16_t first;
  uint16_t last;
  uint16_t name;
};

// The segments and phrases of a batch at some stage, with an edge before each sentence and after the last.
struct Items {
  std::vector<uint32_t> symbols;
  std::vector<Span> spans;
  size_t size = 0;  // the vectors may be longer

  void make_room(size_t count) {
    if (symbols.size() >= count) return;
    symbols.resize(count * 2);
    spans.resize(count * 2);
  }
  void add(uint32_t symbol, Span span) {
    symbols[size] = symbol;
    spans[size++] = span;
  }
};

}  // namespace ramka
