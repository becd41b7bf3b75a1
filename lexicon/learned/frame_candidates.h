#pragma once

#include <optional>
#include <span>

#include "lexicon/learned/slot_id.h"

namespace ramka {

struct ScoredSlot {
  SlotId slot;
  float chance;
};

// A selection of the slots that are combined, in which bit i stands for the i-th likeliest.
using SlotMask = size_t;

// A frame that is worth scoring for a verb, whether or not it was seen.
struct FrameCandidate {
  SlotSet slots;
  std::vector<float> chances;    // of its slots, the likeliest first
  float product = 1;             // of those chances
  std::optional<SlotMask> mask;  // none for a lone slot that is too unlikely to be combined
};

struct FrameCandidates {
  // Takes the scores of all a verb's slots. The empty frame is always a candidate.
  explicit FrameCandidates(std::vector<ScoredSlot> slots);

  float slot_mass = 0;           // the sum of all slots' chances
  std::vector<SlotId> combined;  // the likeliest slots, in that order
  std::vector<FrameCandidate> frames;
};

}  // namespace ramka
