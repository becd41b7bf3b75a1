#pragma once

// What the learned filter's two models are shown. A change to any feature needs the built-in model trained
// again, though only a change of name or order is noticed when it is loaded.

#include "lexicon/learned/frame_features.h"
#include "lexicon/learned/slot_candidates.h"
#include "lexicon/learned/slot_features.h"

namespace ramka {

// Turns the verbs of one corpus into rows for both models.
class Features {
 public:
  // The model must have its signals, slot columns and priors. It is not needed afterwards.
  Features(Profiles profiles, const proto::Model& model);
  Features(const Features&) = delete;
  Features& operator=(const Features&) = delete;

  [[nodiscard]] const Profiles& profiles() const { return profiles_; }

  // Adds a row to `matrix` for each slot that is worth scoring, and gives those slots.
  std::vector<SlotId> add_slots(const Profile& profile, Matrix& matrix) const;
  // Does the same for frames, given the slots from `add_slots` and the chance of each.
  std::vector<SlotSet> add_frames(const Profile& profile, std::span<const SlotId> slots,
                                  std::span<const float> chances, Matrix& matrix) const;

  // Records in a model the names of the features that its trees are trained on.
  void write_names(proto::Model& model) const;
  // Throws an Error that names the first difference, unless the model has the same features in the same
  // order.
  void check_names(const proto::Model& model) const;

 private:
  Profiles profiles_;
  Priors priors_;
  SlotCandidates candidates_;
  SlotFeatures slots_;
  FrameFeatures frames_;
};

}  // namespace ramka
