#pragma once

#include <span>

#include "grammar/engine/items.h"
#include "grammar/engine/names.h"
#include "tally/sums/frame.h"

namespace ramka {

// A filler is a phrase that fills a slot, or gives a note.
struct Filler {
  Span span;
  SlotNameId slot;
  LemmaRank lemma;  // of its head
  Position position : 8;
  HeadClassId head_class;
  bool note;
  bool implied;  // by the verb's own form, as a passive implies an object
};

// An observation is one verb with the frame of its clause.
struct Observation {
  Span span;          // the verb's
  uint32_t sentence;  // an index into the batch's sentences
  VerbId verb;
  FrameId frame;
  uint32_t fillers_begin;  // into the analysis's fillers
  uint32_t fillers_end;

  // Tells whether the clause was set aside, and so has notes but no frame.
  [[nodiscard]] bool is_aside() const { return frame == FrameId::aside; }
};

// A drop is a clause that gave no observation.
struct Drop {
  uint32_t sentence;
  ReasonId reason;
  uint16_t first;  // the segments from its first member to its last
  uint16_t last;
};

// An analysis is all that a grammar finds in one batch.
struct Analysis {
  std::vector<Observation> observations;
  std::vector<Filler> fillers;
  std::vector<Drop> drops;

  [[nodiscard]] std::span<const Filler> fillers_of(const Observation& observation) const {
    return {fillers.data() + observation.fillers_begin, fillers.data() + observation.fillers_end};
  }
};

}  // namespace ramka
