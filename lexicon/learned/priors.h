#pragma once

#include "lexicon/learned/profiles.h"

namespace ramka {

// How many of a dictionary's verbs have all the slots of a frame, and how many of those have the frame
// itself.
struct Prior {
  std::array<float, 2> with_slots{};  // by Profile::side
  std::array<float, 2> with_frame{};

  [[nodiscard]] float all_with_slots() const { return with_slots[0] + with_slots[1]; }
  [[nodiscard]] float all_with_frame() const { return with_frame[0] + with_frame[1]; }
  // Gives the chance that a verb has the frame, from the chance that it has the slots.
  [[nodiscard]] float frame_chance(float slots_chance = 1) const;
};

// The table Model.priors, under the slot numbers of some profiles.
class Priors {
 public:
  Priors(const proto::Table& table, const Profiles& profiles);

  [[nodiscard]] bool has(const SlotSet& frame) const { return priors_.contains(frame); }
  // Gives zeros for a frame that the table lacks.
  [[nodiscard]] Prior of(const SlotSet& frame) const;
  // Gives the prior of the empty frame, whose slots every verb has.
  [[nodiscard]] const Prior& everyone() const { return everyone_; }

 private:
  absl::flat_hash_map<SlotSet, Prior> priors_;
  Prior everyone_;
};

// Makes the table Model.priors from the dictionary's verbs that the corpus has.
proto::Table count_priors(const Profiles& profiles);

}  // namespace ramka
