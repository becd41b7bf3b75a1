#include "lexicon/learned/slot_candidates.h"

#include <algorithm>

#include "tally/sums/frame.h"

namespace ramka {
namespace {

// A slot must be in this share of a verb's clauses, which keeps out only the strays of very common verbs. A
// partner's slot is weaker evidence, and needs more.
constexpr float least_own_share = 0.0003F;
constexpr float least_partner_share = 0.005F;

// A slot that dictionaries hardly list is most likely an adjunct or a mistake, and must stand out.
constexpr float least_count_without_prior = 3;
constexpr float least_share_without_prior = 0.02F;

// Slots that a verb was not seen with are guesses, which need enough uses to tell what kind of verb it is.
constexpr float least_uses_for_partners_slots = 20;
constexpr float least_uses_for_usual_slots = 50;
// A slot is usual if more than this share of the dictionary's verbs have it.
constexpr double usual_share = 0.15;

// Notes are no slots, and the kinds of place are scored as one. A slot named `none`, after a word of the
// corpus, could not be told from the empty frame.
bool can_be_listed(std::string_view slot) {
  if (is_general_place(slot)) return slot == any_place;
  return !slot.starts_with(note_mark) && slot != empty_frame;
}

}  // namespace

SlotCandidates::SlotCandidates(const Profiles& profiles, const Priors& priors)
    : profiles_(profiles), standings_(profiles.slot_count(), Standing::unlistable) {
  for (size_t index = 0; index < standings_.size(); ++index) {
    const auto slot = static_cast<SlotId>(index);
    if (!can_be_listed(profiles.name(slot))) continue;
    standings_[index] = priors.has({slot}) ? Standing::with_prior : Standing::without_prior;
    if (priors.of({slot}).all_with_slots() > usual_share * priors.everyone().all_with_slots())
      usual_.push_back(slot);
  }
}

void SlotCandidates::add_seen(const Profile& profile, float least_share, std::vector<SlotId>& slots) const {
  const float least_with_prior = least_share * profile.n;
  const float least_without_prior =
      std::max(least_count_without_prior, least_share_without_prior * profile.n);
  for (const auto& [slot, use] : profile.uses) {
    const Standing standing = standings_[index_of(slot)];
    if (standing == Standing::unlistable) continue;
    if (use.count >= (standing == Standing::with_prior ? least_with_prior : least_without_prior))
      slots.push_back(slot);
  }
}

std::vector<SlotId> SlotCandidates::of(const Profile& profile) const {
  std::vector<SlotId> slots;
  add_seen(profile, least_own_share, slots);
  if (profile.n >= least_uses_for_usual_slots) slots.insert(slots.end(), usual_.begin(), usual_.end());
  if (profile.n >= least_uses_for_partners_slots) {
    for (const Profile::Relative& partner : profile.relatives[Profile::partners]) {
      add_seen(*partner.profile, least_partner_share, slots);
      const std::optional<Listing>& listing = partner.profile->listing;
      if (profiles_.consults() && listing)
        slots.insert(slots.end(), listing->slots.begin(), listing->slots.end());
    }
  }
  std::ranges::sort(slots, {}, [&](SlotId slot) { return std::string_view(profiles_.name(slot)); });
  slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
  return slots;
}

}  // namespace ramka
