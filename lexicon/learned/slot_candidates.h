#pragma once

#include "lexicon/learned/priors.h"

namespace ramka {

// Chooses the slots that are worth scoring for a verb. The profiles must outlive it.
class SlotCandidates {
 public:
  SlotCandidates(const Profiles& profiles, const Priors& priors);

  // Gives them in bytewise order of name. A slot that was never seen with the verb is among them only if the
  // verb is well attested, and its partner or very many verbs have the slot.
  [[nodiscard]] std::vector<SlotId> of(const Profile& profile) const;

 private:
  enum class Standing { unlistable, without_prior, with_prior };

  void add_seen(const Profile& profile, float least_share, std::vector<SlotId>& slots) const;

  const Profiles& profiles_;
  std::vector<Standing> standings_;  // by slot
  std::vector<SlotId> usual_;
};

}  // namespace ramka
