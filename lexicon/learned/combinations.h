#pragma once

#include "lexicon/learned/feature_row.h"
#include "lexicon/learned/frame_candidates.h"
#include "lexicon/learned/profile.h"

namespace ramka {

// Counts how many clauses have each selection of a few slots.
class Combinations {
 public:
  // `realises_place` tells for each slot whether it can stand for SlotId::place. Both arguments must outlive
  // it.
  Combinations(std::span<const SlotId> slots, const std::vector<bool>& realises_place);

  // Counts the clauses of one more verb.
  void add(const Profile& profile);
  // Must be called between the last `add` and the first `describe`.
  void close();
  // Sets features whose names begin with `name`, with counts multiplied by `scale`. Without a mask they are
  // all missing.
  void describe(std::string_view name, std::optional<SlotMask> mask, float scale, FeatureRow& row) const;

 private:
  std::span<const SlotId> slots_;
  const std::vector<bool>& realises_place_;
  std::vector<float> exact_;   // by mask: the clauses that have those of the slots and no other
  std::vector<float> within_;  // by mask: the clauses that have at least those
};

}  // namespace ramka
