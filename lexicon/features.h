#pragma once

// What the learned filter's two models are shown. A change here needs the built-in model trained again.

#include "lexicon/booster.h"
#include "lexicon/profiles.h"

namespace ramka {

struct ScoredSlot {
  SlotId slot;
  float probability;
};

class Features {
 public:
  Features(const Profiles& profiles, const proto::Model& model);

  // Each adds a row to `matrix` for each candidate that it returns.
  std::vector<SlotId> add_slots(const Profile& profile, Matrix& matrix) const;
  std::vector<SlotSet> add_frames(const Profile& profile, std::vector<ScoredSlot> slots,
                                  Matrix& matrix) const;

 private:
  struct Prior {
    std::array<float, 2> with_slots{};  // by whether the verbs are reflexive
    std::array<float, 2> with_frame{};
  };
  class Row;
  class Combinations;

  [[nodiscard]] std::vector<SlotId> candidates(const Profile& profile) const;
  [[nodiscard]] Prior prior_of(const SlotSet& slots) const;
  [[nodiscard]] float scale_of(const Profile& profile) const;
  void describe_verb(const Profile& profile, Row& row) const;
  void describe_slot(const Profile& profile, SlotId slot, Row& row) const;
  void describe_use(const Profile& profile, SlotId slot, Row& row) const;
  void describe_frame(const Profile& profile, const SlotSet& frame, Row& row) const;

  const Profiles& profiles_;
  size_t columns_;
  absl::flat_hash_map<SlotSet, Prior> priors_;
  std::vector<SlotId> usual_;
  std::vector<bool> eligible_;                 // by slot: whether a dictionary could list it
  std::vector<bool> is_place_;                 // by slot: whether it can realise a place
  std::vector<std::array<SlotId, 3>> asides_;  // by slot: its notes with gerunds and with the two participles
};

}  // namespace ramka
