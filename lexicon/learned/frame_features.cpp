#include "lexicon/learned/frame_features.h"

#include <algorithm>
#include <cmath>

#include "lexicon/learned/combinations.h"
#include "lexicon/learned/relative_features.h"
#include "lexicon/learned/verb_features.h"
#include "polish/slots.h"

namespace ramka {
namespace {

void describe_chances(const FrameCandidate& frame, FeatureRow& row) {
  const std::vector<float>& chances = frame.chances;
  row.set("frame.slot_chance.product", frame.product);
  row.set("frame.slot_chance.weakest", chances.empty() ? missing : chances.back());
  row.set("frame.slot_chance.first", chances.empty() ? missing : chances[0]);
  row.set("frame.slot_chance.second", chances.size() < 2 ? missing : chances[1]);
}

void describe_relatives(const Profile& profile, const SlotSet& frame, FeatureRow& row) {
  const auto has_frame = [&](const Listing& listing) { return listing.frames.contains(frame); };
  describe_listings("frame.listed_by", profile, row, has_frame);

  // Only a relative that has all the slots tells whether they go together.
  const auto combines = [&](const Profile& other) {
    if (!other.listing) return Vote();
    const auto has_slot = [&](SlotId slot) { return other.listing->slots.contains(slot); };
    return std::ranges::all_of(frame, has_slot) ? sure_vote(has_frame(*other.listing)) : Vote();
  };
  for (const auto group : {Profile::partners, Profile::neighbours})
    row.set("frame.combined_by", group_names.at(group), mean_vote(profile.relatives.at(group), combines));
}

}  // namespace

FrameFeatures::FrameFeatures(const Profiles& profiles, const Priors& priors)
    : profiles_(profiles), priors_(priors) {
  for (size_t index = 0; index < profiles.slot_count(); ++index)
    realises_place_.push_back(!place_realised_by(profiles.name(static_cast<SlotId>(index))).empty());
}

void FrameFeatures::add_rows(const Profile& profile, const FrameCandidates& candidates,
                             Matrix& matrix) const {
  FeatureRow row;
  describe_each(profile, candidates, row, matrix);
}

std::vector<std::string> FrameFeatures::names() const {
  FeatureRow row = FeatureRow::naming();
  Matrix unused;
  describe_each(Profile{.n = 1}, FrameCandidates(std::vector<ScoredSlot>()), row, unused);
  return row.names();
}

void FrameFeatures::describe_each(const Profile& profile, const FrameCandidates& candidates, FeatureRow& row,
                                  Matrix& matrix) const {
  Combinations own(candidates.combined, realises_place_);
  own.add(profile);
  Combinations pooled = own;
  for (const Profile::Relative& partner : profile.relatives[Profile::partners]) {
    if (partner.is_pooled()) pooled.add(*partner.profile);
  }
  own.close();
  pooled.close();

  describe_verb(profile, profiles_, row);
  row.set("verb.slot_mass", candidates.slot_mass);
  const size_t shared = row.size();
  const float scale = scale_of(profile, profiles_);
  for (const FrameCandidate& frame : candidates.frames) {
    row.truncate(shared);
    describe_chances(frame, row);
    describe_frame(profile, frame, row);
    own.describe("frame.own", frame.mask, scale, row);
    pooled.describe("frame.pooled", frame.mask, scale, row);
    matrix.add_row(row.values());
  }
}

void FrameFeatures::describe_frame(const Profile& profile, const FrameCandidate& frame,
                                   FeatureRow& row) const {
  const SlotSet& slots = frame.slots;
  float worst_pair = missing;
  for (size_t i = 0; i < slots.size(); ++i) {
    for (size_t j = 0; j < i; ++j)
      worst_pair = std::fmin(worst_pair, priors_.of({slots[j], slots[i]}).frame_chance());
  }
  const Prior prior = priors_.of(slots);
  const size_t side = profile.side();
  row.set("frame.size", slots.size());
  row.set("frame.prior_given_slots", prior.frame_chance());
  row.set("frame.prior_of_worst_pair", worst_pair);
  row.set("frame.prior_on_side", share(prior.with_frame.at(side), priors_.everyone().with_slots.at(side)));
  for (const auto common : common_slots)
    row.set("frame.has", common, std::ranges::binary_search(slots, profiles_.id(common)));
  if (profiles_.consults()) describe_relatives(profile, slots, row);
  row.set("frame.prior_times_slot_chances", prior.frame_chance(frame.product));
}

}  // namespace ramka
