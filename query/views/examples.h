#pragma once

#include "lexicon/counts/counts.h"
#include "tally/sums/evidence.h"

namespace ramka {

struct ExampleView {
  struct Part {
    std::string text;
    std::string role;  // "verb", a slot, or empty
  };
  std::vector<Part> parts;
  std::string source;

  [[nodiscard]] std::string text() const;
  // With the verb as *verb* and each slot as [phrase].
  [[nodiscard]] std::string marked_text() const;
};

// What speaks for a frame of a verb. It also counts the clauses that have more than the frame, since a filter
// may accept a frame that was never seen alone.
struct Support {
  uint64_t k = 0;
  uint64_t within = 0;  // clauses that have its slots, alone or among others
  Spread spread;        // of the k
  std::vector<ExampleView> examples;
};

enum class Look { exact, within };

Support support_of(std::string_view frame, const Counts::Verb& verb, const proto::Evidence& evidence,
                   Look look);

}  // namespace ramka
