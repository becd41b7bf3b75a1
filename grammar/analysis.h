#pragma once

#include "grammar/symbol.h"
#include "tally/frame.h"
#include "tally/interner.h"

namespace ramka {

// The strings behind the ids of an Analysis. They only grow.
struct Names {
  Interner<std::string> verbs;
  Interner<std::string> slots;  // and notes
  Interner<std::string> frames;
  Interner<std::string> reasons;
};

// A phrase that fills a slot, or gives a note.
struct Filler {
  Span span;
  uint32_t slot;
  uint16_t lemma;  // the rank of its head's
  Position position : 8;
  uint8_t head_class;  // 1 + its index, or 0
  bool note;
  bool implied;  // by the verb's own form, as a passive implies an object
};

struct Observation {
  static constexpr uint32_t aside = ~0U;  // in place of a frame: it gives only notes
  Span span;                              // the verb's
  uint32_t sentence;
  uint32_t verb;
  uint32_t frame;
  uint32_t first_filler;
  uint32_t last_filler;  // one past it
};

// A clause that gave no observation.
struct Drop {
  uint32_t sentence;
  uint32_t reason;
  uint16_t first;
  uint16_t last;
};

// What a grammar finds in one batch.
struct Analysis {
  std::vector<Observation> observations;
  std::vector<Filler> fillers;
  std::vector<Drop> drops;

  [[nodiscard]] std::span<const Filler> fillers_of(const Observation& observation) const {
    return {fillers.data() + observation.first_filler, fillers.data() + observation.last_filler};
  }
};

}  // namespace ramka
