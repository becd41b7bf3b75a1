#include "lexicon/learned/slot_features.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "lexicon/learned/relative_features.h"
#include "lexicon/learned/verb_features.h"
#include "tally/sums/frame.h"

namespace ramka {
namespace {

constexpr std::array<std::string_view, position_count> position_names{"before", "next", "later"};

// These columns are also given as shares of the verb's clauses: the positions after the verb, and the
// grammar's first four classes.
constexpr size_t first_column_of_verb = static_cast<size_t>(Position::next);
constexpr size_t end_column_of_verb = position_count + 4;

// This is added to the variance of a count, so that one sighting of a rare slot is no great surprise.
constexpr float least_variance = 0.3F;
// The smoothed share mixes in so many observations' worth of the usual one.
constexpr float usual_observations = 5;
// A relative with so many uses is given half the confidence of a very common one.
constexpr float half_trusted_uses = 30;

}  // namespace

SlotFeatures::SlotFeatures(const Profiles& profiles, const Priors& priors, size_t columns)
    : profiles_(profiles), priors_(priors), links_(profiles.slot_count()) {
  columns_.assign(position_names.begin(), position_names.end());
  for (size_t number = 1; columns_.size() < columns; ++number)
    columns_.push_back(fmt::format("class_{}", number));
  columns_.resize(columns);
  for (size_t index = 0; index < links_.size(); ++index) {
    const std::string& name = profiles.name(static_cast<SlotId>(index));
    const std::string_view kind = place_realised_by(name);
    if (!kind.empty() && kind != name) links_[index].place_kind = profiles.id(kind);
    std::ranges::transform(aside_notes, links_[index].asides.begin(),
                           [&](auto note) { return profiles.id(fmt::format("{} {}", note, name)); });
  }
}

void SlotFeatures::add_rows(const Profile& profile, std::span<const SlotId> slots, Matrix& matrix) const {
  FeatureRow row;
  describe_verb(profile, profiles_, row);
  describe_signals(profile, profiles_, row);
  const size_t shared = row.size();
  for (const SlotId slot : slots) {
    row.truncate(shared);
    describe(profile, slot, row);
    matrix.add_row(row.values());
  }
}

std::vector<std::string> SlotFeatures::names() const {
  const Profile blank{.n = 1};
  FeatureRow row = FeatureRow::naming();
  describe_verb(blank, profiles_, row);
  describe_signals(blank, profiles_, row);
  describe(blank, SlotId::place, row);
  return row.names();
}

void SlotFeatures::describe_slot(const Profile& profile, SlotId slot, FeatureRow& row) const {
  const std::string& name = profiles_.name(slot);
  const Prior prior = priors_.of({slot});
  const Prior& everyone = priors_.everyone();
  row.set("slot.prior_on_side",
          share(prior.with_slots.at(profile.side()), everyone.with_slots.at(profile.side())));
  row.set("slot.prior", share(prior.all_with_slots(), everyone.all_with_slots()));
  row.set("slot.overall_share", profiles_.overall_share(slot));
  row.set("slot.echoes_prefix", echoes(profile.kinship.prefix, name));
  const std::optional<SlotId> kind = links_[index_of(slot)].place_kind;
  const float kind_count = kind ? profile.count(*kind) : missing;
  row.set("slot.place_kind_share", kind_count / profile.n);
  row.set("slot.share_of_place_kind", share(profile.count(slot), kind_count));
  for (const auto common : common_slots) row.set("slot.is", common, name == common);
}

void SlotFeatures::describe_counts(const Profile& profile, SlotId slot, FeatureRow& row) const {
  const SlotId object = profiles_.id(object_slot);
  float alone = 0;
  float with_object = 0;
  for (const auto& [frame, k] : profile.frames) {
    if (!std::ranges::binary_search(frame, slot)) continue;
    if (frame.size() == 1) alone += k;
    if (std::ranges::binary_search(frame, object)) with_object += k;
  }
  const float scale = scale_of(profile, profiles_);
  const float count = profile.count(slot);
  const float usual = profiles_.overall_share(slot);
  const float seen = count * scale;
  const float expected = usual * profile.n * scale;
  row.set("slot.count", seen);
  row.set("slot.share", count / profile.n);
  row.set("slot.lift", lift(seen, expected));
  row.set("slot.z_score", (seen - expected) / std::sqrt(expected + least_variance));
  row.set("slot.smoothed_share",
          (seen + usual_observations * usual) / (profile.n * scale + usual_observations));
  row.set("slot.alone", share(alone, count));
  row.set("slot.with_object", share(with_object, count));
}

void SlotFeatures::describe_fillers(const Profile& profile, SlotId slot, FeatureRow& row) const {
  std::span<const float> counts;
  if (const auto use = profile.uses.find(slot); use != profile.uses.end()) counts = use->second.columns;
  const auto column = [&](size_t index) { return index < counts.size() ? counts[index] : 0; };
  const float count = profile.count(slot);
  for (size_t i = 0; i < columns_.size(); ++i) row.set("slot.fillers", columns_[i], share(column(i), count));
  for (size_t i = first_column_of_verb; i < std::min(columns_.size(), end_column_of_verb); ++i)
    row.set("slot.fillers_per_use", columns_[i], column(i) / profile.n);

  // Gerunds and participles mostly go without the reflexive, and so are counted for the plain twin.
  const Profile& plain = profile.reflexive && profile.twin != nullptr ? *profile.twin : profile;
  for (size_t i = 0; i < aside_notes.size(); ++i) {
    const float with_slot = plain.count(links_[index_of(slot)].asides.at(i));
    row.set("slot.share_in", aside_notes.at(i),
            share(with_slot, plain.count(profiles_.id(aside_notes.at(i)))));
  }
}

void SlotFeatures::describe_relatives(const Profile& profile, SlotId slot, FeatureRow& row) const {
  const auto share_with = [&](const Profile& other) {
    return Vote{.value = other.count(slot) / std::max(other.n, 1.0F),
                .confidence = other.n / (other.n + half_trusted_uses)};
  };
  const Profile* twin = profile.twin;
  row.set("slot.share_with", "twin", twin != nullptr ? share(twin->count(slot), twin->n) : missing);
  for (const auto group : {Profile::partners, Profile::partners_of_twin, Profile::family})
    row.set("slot.share_with", group_names.at(group), mean_vote(profile.relatives.at(group), share_with));

  float pooled = profile.count(slot);
  float pooled_n = profile.n;
  for (const Profile::Relative& partner : profile.relatives[Profile::partners]) {
    if (!partner.is_pooled()) continue;
    pooled += partner.profile->count(slot);
    pooled_n += partner.profile->n;
  }
  row.set("slot.pooled.share", pooled / pooled_n);
  row.set("slot.pooled.lift", lift(pooled, pooled_n * profiles_.overall_share(slot)));

  if (!profiles_.consults()) return;
  describe_listings("slot.listed_by", profile, row,
                    [&](const Listing& listing) { return listing.slots.contains(slot); });
}

void SlotFeatures::describe(const Profile& profile, SlotId slot, FeatureRow& row) const {
  describe_slot(profile, slot, row);
  describe_counts(profile, slot, row);
  describe_fillers(profile, slot, row);
  describe_relatives(profile, slot, row);
}

}  // namespace ramka
