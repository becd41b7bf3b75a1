#pragma once

#include "lexicon/learned/booster.h"
#include "lexicon/learned/feature_row.h"
#include "lexicon/learned/priors.h"
#include "polish/slots.h"

namespace ramka {

// Describes a verb's slots to the first model. The profiles and the priors must outlive it.
class SlotFeatures {
 public:
  // It reads so many `columns` of a verb's slot table: the positions, then the classes of head words.
  SlotFeatures(const Profiles& profiles, const Priors& priors, size_t columns);

  // Adds a row to `matrix` for each of the slots.
  void add_rows(const Profile& profile, std::span<const SlotId> slots, Matrix& matrix) const;
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  // What is counted under other names about one slot.
  struct Links {
    std::optional<SlotId> place_kind;                 // that it can realise
    std::array<SlotId, aside_notes.size()> asides{};  // its notes in each of the aside_notes
  };

  void describe(const Profile& profile, SlotId slot, FeatureRow& row) const;
  void describe_slot(const Profile& profile, SlotId slot, FeatureRow& row) const;
  void describe_counts(const Profile& profile, SlotId slot, FeatureRow& row) const;
  void describe_fillers(const Profile& profile, SlotId slot, FeatureRow& row) const;
  void describe_relatives(const Profile& profile, SlotId slot, FeatureRow& row) const;

  const Profiles& profiles_;
  const Priors& priors_;
  std::vector<std::string> columns_;  // their names
  std::vector<Links> links_;          // by slot
};

}  // namespace ramka
