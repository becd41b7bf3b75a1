#pragma once

#include "grammar/compiler/grammar.h"

namespace ramka {

// Inflections are a set of combinations of case, number and gender. Items agree if their sets intersect.
using Inflections = std::bitset<cases.count * numbers.count * genders.count>;
inline Inflections all_inflections() { return ~Inflections(); }

// Gives the inflections with which a reading agrees. An attribute that it lacks agrees with anything.
Inflections inflections_of(const Facts& facts, Agreement agreement);
// Gives the facts that `agreement` looks at.
Facts agreeing_facts(Agreement agreement);
// Gives the cases, numbers and genders that some of the inflections have.
Facts facts_of(const Inflections& inflections);

// A lemma's rank is its place among the distinct lemmas of its word, in bytewise order. Symbols hold ranks in
// place of lemmas, so that many words share one symbol.
enum class LemmaRank : uint32_t { first = 0 };

// A symbol is all that rules can tell about a segment or a phrase. Items with equal symbols behave alike,
// which is what lets the automata remember their moves.
struct Symbol {
  struct Reading {
    LemmaRank lemma = LemmaRank::first;  // among the head word's lemmas
    Facts facts;
    bool operator==(const Reading&) const = default;
  };

  std::vector<Reading> readings;
  std::optional<LemmaRank> name_lemma;  // among those of the word that was marked '@', if one was

  // Keeps only the `needed` facts, gives each reading one case, and sorts the readings by lemma and then by
  // case. Symbols that later rules cannot tell apart become equal.
  [[nodiscard]] Symbol normalised(const Facts& needed) const;
  // Keeps only the readings that pass a test.
  [[nodiscard]] Symbol passing(const Test& test) const;
  [[nodiscard]] bool is_edge() const { return !readings.empty() && readings.front().facts[edge_fact]; }
  // Gives the lemma that stands for {name}. The symbol must have a reading.
  [[nodiscard]] LemmaRank naming_lemma() const { return name_lemma.value_or(readings.front().lemma); }

  bool operator==(const Symbol&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const Symbol& symbol) {
    for (const Reading& reading : symbol.readings)
      hash = Hash::combine(std::move(hash), reading.lemma, reading.facts);
    return Hash::combine(std::move(hash), symbol.name_lemma);
  }
};

// An alphabet numbers the symbols that one stage reads. The edge is always the first to enter it.
enum class SymbolId : uint32_t { edge = 0 };
using Alphabet = Interner<Symbol, SymbolId>;

}  // namespace ramka
