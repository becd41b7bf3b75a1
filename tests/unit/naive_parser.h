#pragma once

// This parser does what docs/grammar.md says in the plainest way: it backtracks, works on strings, and
// remembers nothing. It shares only the compiled Grammar with the real one, which is checked against it.

#include "corpus/sentences/sentence.h"
#include "grammar/compiler/grammar.h"

namespace ramka::naive {

struct ItemReading {
  std::string lemma;
  Facts facts;  // with at most one case
};

struct Item {
  std::vector<ItemReading> readings;  // none for an edge
  size_t head = 0;
  size_t first = 0;
  size_t last = 0;
  std::optional<std::string> name;     // unless it is the lemma of the head
  std::optional<size_t> name_segment;  // unless the name is a literal

  [[nodiscard]] bool is_edge() const { return readings.empty(); }
  // Gives the first reading that passes a test, by lemma and then by case.
  [[nodiscard]] std::optional<ItemReading> first_passing(const Test& test) const;
  [[nodiscard]] std::string name_by(const ItemReading& reading) const;
};

// Gives the readings of a segment, each with all the cases of its tag.
std::vector<ItemReading> readings_of(const Grammar& grammar, const Batch& batch, size_t segment);

// Gives the items that the last stage leaves of a sentence, without edges: one list, or one for each tree
// head.
std::vector<std::vector<Item>> phrases_of(const Grammar& grammar, const Batch& batch,
                                          const Sentence& sentence);

// These describe the results for a batch, a line each, in the order in which they are found.
struct Findings {
  std::vector<std::string> items;         // "head first last"
  std::vector<std::string> observations;  // "sentence verb frame head", each after the lines of its fillers
  std::vector<std::string> drops;         // "sentence reason first last"
};

Findings parse(const Grammar& grammar, const Batch& batch);

}  // namespace ramka::naive
