#include "lexicon/learned/frame_candidates.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace ramka {
namespace {

// Each further slot that is combined doubles the work.
constexpr size_t most_combined = 9;
// Longer frames than this are rare in dictionaries.
constexpr int most_slots = 4;

// A frame whose slots are together less likely than this is not worth scoring. The longest frames are many
// and seldom right, so they need more.
constexpr double least_product = 0.035;
constexpr double least_product_of_longest = 0.1;

void add_if_likely(FrameCandidate frame, std::vector<FrameCandidate>& frames) {
  frame.product = std::reduce(frame.chances.begin(), frame.chances.end(), 1.0F, std::multiplies{});
  if (frame.product < (frame.slots.size() == most_slots ? least_product_of_longest : least_product)) return;
  std::ranges::sort(frame.slots);
  frames.push_back(std::move(frame));
}

}  // namespace

FrameCandidates::FrameCandidates(std::vector<ScoredSlot> slots) {
  std::ranges::stable_sort(slots, std::greater{}, &ScoredSlot::chance);
  for (const auto& [slot, chance] : slots) {
    slot_mass += chance;
    if (combined.size() < most_combined) combined.push_back(slot);
  }
  for (SlotMask mask = 0; mask < SlotMask{1} << combined.size(); ++mask) {
    if (std::popcount(mask) > most_slots) continue;
    FrameCandidate frame{.mask = mask};
    for (size_t bit = 0; bit < combined.size(); ++bit) {
      if ((mask >> bit & 1U) == 0) continue;
      frame.slots.push_back(slots[bit].slot);
      frame.chances.push_back(slots[bit].chance);
    }
    add_if_likely(std::move(frame), frames);
  }
  for (const auto& [slot, chance] : std::span(slots).subspan(combined.size()))
    add_if_likely({.slots = {slot}, .chances = {chance}}, frames);
}

}  // namespace ramka
