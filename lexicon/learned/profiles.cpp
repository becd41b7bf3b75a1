#include "lexicon/learned/profiles.h"

#include <algorithm>
#include <cmath>

#include "lexicon/learned/relatives.h"
#include "polish/reflexive.h"
#include "tally/sums/frame.h"

namespace ramka {
namespace {

// Each signal is a feature of every slot, and a term in the likeness of every pair of verbs.
constexpr size_t signal_count = 40;

// A verb's shares are mixed with so many observations' worth of the usual ones, lest a rare verb look
// unusual.
constexpr float usual_observations = 3;
// This much of the usual shares is taken from a shape, so that what all verbs have in common counts for less.
constexpr float usual_part = 0.6F;
// A shape that is shorter than this is rounding noise, and has no direction.
constexpr double least_length = 1e-4;

}  // namespace

std::vector<std::string> commonest_signals(const Counts& counts) {
  std::map<std::string_view, double> weights;  // so that a few very common verbs do not decide
  for (const Counts::Verb& verb : counts.verbs()) {
    for (const TableRow& slot : verb.slots) weights[slot.name] += std::sqrt(occurrences(slot));
  }
  std::vector<std::string> signals;
  for (const auto& [name, weight] : weights) signals.emplace_back(name);
  std::ranges::stable_sort(signals, std::greater{}, [&](const std::string& name) { return weights[name]; });
  signals.resize(std::min(signals.size(), signal_count));
  return signals;
}

Profile& Profiles::profile(std::string_view name) {
  Profile*& known = by_name_[name];
  if (known == nullptr)
    known = &profiles_.emplace_back(Profile{.name = name, .reflexive = is_reflexive(name)});
  return *known;
}

void Profiles::add_use(Profile& profile, SlotId slot, const TableRow& row) {
  Profile::Use& use = profile.uses[slot];
  const auto count = static_cast<float>(occurrences(row));
  use.count += count;
  use.columns.resize(row.sums.size());
  for (size_t i = 0; i < row.sums.size(); ++i) use.columns[i] += static_cast<float>(row.sums[i]);
  totals_.resize(slots_.size());
  totals_[index_of(slot)] += count;
}

const SlotSet& Profiles::slots_in(std::string_view frame) {
  const auto [known, added] = frames_.try_emplace(frame);
  if (added) {
    std::vector<SlotId> slots;
    for (const auto slot : slots_of(frame)) slots.push_back(slots_.intern(slot));
    known->second = set_of(std::move(slots));
  }
  return known->second;
}

// A phrase counts once under each name that it has: its own, that of its kind of place, and that of any
// place.
void Profiles::add_counts(Profile& profile, const Counts::Verb& verb) {
  profile.verb = &verb;
  profile.n = static_cast<float>(verb.n);
  for (const TableRow& row : verb.slots) {
    add_use(profile, slots_.intern(row.name), row);
    const std::string_view kind = place_realised_by(row.name);
    if (kind.empty() || kind == any_place) continue;
    add_use(profile, SlotId::place, row);
    if (kind != row.name) add_use(profile, slots_.intern(kind), row);
  }
  for (const TableRow& row : verb.frames)
    profile.frames.emplace_back(slots_in(row.name), static_cast<float>(row.count()));
}

void Profiles::shape(Profile& profile) const {
  // A verb that was never seen has just the usual shares, and is left with no shape.
  const float part_taken = profile.n > 0 ? usual_part : 1;
  for (const SlotId signal : signals_) {
    const float usual = overall_share(signal);
    const float own = std::min(
        1.0F, (profile.count(signal) + usual_observations * usual) / (profile.n + usual_observations));
    profile.shape.push_back(std::sqrt(own) - std::sqrt(std::min(1.0F, usual)) * part_taken);
  }
  const float length = std::sqrt(likeness(profile, profile));
  for (float& value : profile.shape) value = length > least_length ? value / length : 0;
}

Profiles::Profiles(const Counts& counts, const proto::Model& model, const Gold* gold, Entries entries)
    : entries_(entries), total_(static_cast<float>(std::max<uint64_t>(counts.total(), 1))) {
  for (const std::string& signal : model.signals()) signals_.push_back(slots_.intern(signal));
  for (const Counts::Verb& verb : counts.verbs()) add_counts(profile(verb.name), verb);
  if (gold != nullptr) {
    const auto spelled_out = places_spelled_out(counts, *gold);
    for (const auto& [verb, frames] : gold->verbs) {
      if (consults() || by_name_.contains(verb))
        profile(verb).listing = listing_of(frames, spelled_out, slots_);
    }
  }
  for (const TableRow& prior : rows_of(model.priors())) {
    for (const auto slot : slots_of(prior.name)) slots_.intern(slot);
  }
  for (Profile& profile : profiles_) {
    shape(profile);
    if (const auto twin = by_name_.find(twin_of(profile.name)); twin != by_name_.end())
      profile.twin = twin->second;
  }
  relate(profiles_, entries);
}

}  // namespace ramka
