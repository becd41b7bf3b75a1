#include "lexicon/learned/verb_features.h"

#include <algorithm>

#include "lexicon/learned/relative_features.h"
#include "tally/sums/frame.h"

namespace ramka {
namespace {

// These are the observations of some 25M segments, which is as far as training data may go.
constexpr float most_observations = 2.5e6F;
// No verb is scaled to fewer uses than this, since a rare verb of a large corpus has no evidence to spare.
constexpr float least_scaled_uses = 200;

// One more clause is imagined, so that a verb seen once does not look certain.
float cautious_share(const Profile& profile, SlotId slot) { return profile.count(slot) / (profile.n + 1); }

// Where entries are consulted, only a relative that has one counts.
float closest_likeness(const std::vector<Profile::Relative>& relatives, const Profiles& profiles) {
  for (const Profile::Relative& relative : relatives) {
    if (!profiles.consults() || relative.profile->listing) return relative.likeness;
  }
  return missing;
}

}  // namespace

float scale_of(const Profile& profile, const Profiles& profiles) {
  return std::min(
      1.0F, std::max(most_observations / profiles.total(), least_scaled_uses / std::max(profile.n, 1.0F)));
}

void describe_verb(const Profile& profile, const Profiles& profiles, FeatureRow& row) {
  float partner_uses = 0;
  for (const Profile::Relative& partner : profile.relatives[Profile::partners])
    partner_uses += partner.profile->n;
  const float twin_uses = profile.twin != nullptr ? profile.twin->n : 0;
  const uint64_t bare = profile.verb != nullptr ? count_in(profile.verb->frames, empty_frame) : 0;
  const Kinship& kinship = profile.kinship;

  row.set("verb.uses", profile.n * scale_of(profile, profiles));
  row.set("verb.frequency_with_partners", (profile.n + partner_uses) / profiles.total());
  row.set("verb.reflexive", profile.reflexive);
  row.set("verb.twin_share", twin_uses / (profile.n + twin_uses));
  row.set("verb.bare_share", static_cast<float>(bare) / profile.n);
  row.set("verb.prefix", static_cast<int>(kinship.prefix));
  row.set("verb.base_length", kinship.base.size());
  row.set("verb.family_size", profile.relatives[Profile::family].size());
  for (const auto kind : place_kinds) row.set("verb.place", kind, cautious_share(profile, profiles.id(kind)));
  row.set("verb.ending", static_cast<int>(kinship.ending));
  row.set("verb.partner_count", profile.relatives[Profile::partners].size());
  for (size_t number = 0; number < prefix_count; ++number) {
    const auto prefix = static_cast<PrefixId>(number);
    row.set("verb.has_prefix", name_of(prefix), prefix == kinship.prefix);
  }
  for (const auto group : {Profile::partners, Profile::family, Profile::neighbours})
    row.set("verb.likeness", group_names.at(group), closest_likeness(profile.relatives.at(group), profiles));
}

void describe_signals(const Profile& profile, const Profiles& profiles, FeatureRow& row) {
  for (const SlotId signal : profiles.signals())
    row.set("verb.signal", profiles.name(signal), cautious_share(profile, signal));
}

}  // namespace ramka
