#include "lexicon/profiles.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "lexicon/in_parallel.h"
#include "lexicon/polish_reflexive.h"
#include "tally/frame.h"

namespace ramka {
namespace {

constexpr size_t signal_count = 40;

float likeness(const Profile& a, const Profile& b) {
  return std::transform_reduce(a.shape.begin(), a.shape.end(), b.shape.begin(), 0.0F);
}

std::vector<Profile::Relative> likest(const Profile& profile, const std::vector<const Profile*>& others,
                                      size_t most) {
  std::vector<Profile::Relative> relatives;
  relatives.reserve(others.size());
  for (const Profile* other : others) {
    if (other != &profile && other != profile.twin) relatives.push_back({other, likeness(profile, *other)});
  }
  const auto end =
      relatives.begin() + std::min<ptrdiff_t>(static_cast<ptrdiff_t>(most), std::ssize(relatives));
  std::ranges::partial_sort(relatives, end, [](const auto& a, const auto& b) {
    return a.likeness != b.likeness ? a.likeness > b.likeness : a.profile->name < b.profile->name;
  });
  return {relatives.begin(), end};
}

void normalise(SlotSet& slots) {
  std::ranges::sort(slots);
  slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
}

bool has_general_places(const Gold& gold) {
  for (const auto& [verb, frames] : gold.verbs) {
    for (const std::string& frame : frames) {
      if (std::ranges::any_of(slots_of(frame), is_general_place)) return true;
    }
  }
  return false;
}

// A dictionary with no general slots writes its places as phrases, which a grammar that names places itself
// does not give. This tells which kinds of place such a dictionary's phrases must then stand for.
std::set<std::string_view> places_spelled_out(const Counts& counts, const Gold& gold) {
  std::set<std::string_view> kinds;
  for (const Counts::Verb& verb : counts.verbs()) {
    for (const TableRow& slot : verb.slots) {
      if (slot.name == any_place) kinds.insert(place_kinds.begin(), place_kinds.end());
      if (is_general_place(slot.name)) kinds.insert(slot.name);
    }
  }
  if (!kinds.empty() && has_general_places(gold)) kinds.clear();
  return kinds;
}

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

SlotId Profiles::intern(std::string_view slot) {
  if (const auto known = ids_.find(slot); known != ids_.end()) return known->second;
  const SlotId added = slots_.id_of(std::string(slot));
  return ids_[slots_[added]] = added;
}

SlotId Profiles::id(std::string_view slot) const {
  const auto known = ids_.find(slot);
  return known == ids_.end() ? ~SlotId{0} : known->second;
}

Profile& Profiles::profile(std::string_view name) {
  Profile*& known = by_name_[name];
  if (known == nullptr)
    known = &profiles_.emplace_back(Profile{.name = name, .reflexive = is_reflexive(name)});
  return *known;
}

void Profiles::add_uses(Profile& profile, const Counts::Verb& verb) {
  profile.verb = &verb;
  profile.n = static_cast<float>(verb.n);
  const auto add = [&](SlotId slot, const TableRow& row) {
    Profile::Use& use = profile.uses[slot];
    use.count += static_cast<float>(occurrences(row));
    use.columns.resize(row.sums.size());
    for (size_t i = 0; i < row.sums.size(); ++i) use.columns[i] += static_cast<float>(row.sums[i]);
    totals_.resize(slots_.size());
    totals_[slot] += static_cast<float>(occurrences(row));
  };
  for (const TableRow& row : verb.slots) {
    add(intern(row.name), row);
    const std::string_view kind = place_realised_by(row.name);
    if (kind.empty() || kind == any_place) continue;
    add(place, row);
    if (kind != row.name) add(intern(kind), row);
  }
  for (const TableRow& row : verb.frames) {
    const auto [known, added] = frame_sets_.try_emplace(row.name);
    for (const auto slot : added ? slots_of(row.name) : std::vector<std::string_view>())
      known->second.push_back(intern(slot));
    if (added) normalise(known->second);
    profile.frames.emplace_back(known->second, static_cast<float>(row.count()));
  }
}

void Profiles::add_listing(Profile& profile, const FrameSet& frames,
                           const std::set<std::string_view>& spelled_out) {
  Listing& listing = profile.listing.emplace();
  const auto add = [&](std::string_view frame, auto is_place) {
    SlotSet slots;
    for (const auto slot : slots_of(frame)) slots.push_back(is_place(slot) ? place : intern(slot));
    normalise(slots);
    listing.slots.insert(slots.begin(), slots.end());
    listing.frames.insert(std::move(slots));
  };
  for (const std::string& frame : frames) {
    add(frame, is_general_place);
    if (spelled_out.empty()) continue;
    add(frame, [&](std::string_view slot) { return spelled_out.contains(place_realised_by(slot)); });
  }
}

void Profiles::shape(Profile& profile) const {
  constexpr float doubt = 3;  // observations' worth of the usual shares
  for (const SlotId signal : signals_) {
    const float usual = overall_share(signal);
    const float own = std::min(1.0F, (profile.count(signal) + doubt * usual) / (profile.n + doubt));
    profile.shape.push_back(std::sqrt(own) - std::sqrt(std::min(1.0F, usual)) * (profile.n > 0 ? 0.6F : 1));
  }
  const float length = std::sqrt(likeness(profile, profile));
  for (float& value : profile.shape) value = length > 1e-4 ? value / length : 0;
}

void Profiles::relate() {
  std::vector<std::string_view> lemmas;
  for (const Profile& profile : profiles_) lemmas.push_back(without_reflexive(profile.name));
  auto kinships = kinships_of(lemmas);
  using Key = std::pair<std::string_view, bool>;
  absl::flat_hash_map<Key, std::vector<const Profile*>> by_stem;
  absl::flat_hash_map<Key, std::vector<const Profile*>> by_base;
  std::array<std::array<std::vector<const Profile*>, prefix_count>, 2> by_prefix;
  std::array<std::vector<const Profile*>, 2> listed;
  for (size_t i = 0; Profile & profile : profiles_) {
    profile.kinship = std::move(kinships[i++]);
    shape(profile);
    if (const auto twin = by_name_.find(twin_of(profile.name)); twin != by_name_.end())
      profile.twin = twin->second;
    by_stem[{profile.kinship.stem, profile.reflexive}].push_back(&profile);
    by_stem[{profile.kinship.stem, !profile.reflexive}];
    by_base[{profile.kinship.base, profile.reflexive}].push_back(&profile);
    if (!consults_ || !profile.listing || profile.n < 10) continue;
    by_prefix.at(profile.reflexive ? 1 : 0).at(profile.kinship.prefix).push_back(&profile);
    listed.at(profile.reflexive ? 1 : 0).push_back(&profile);
  }
  in_parallel(profiles_.size(), [&](size_t index) {
    Profile& profile = profiles_[index];
    if (profile.n == 0) return;
    const size_t side = profile.reflexive ? 1 : 0;
    profile.relatives = {likest(profile, by_stem.at({profile.kinship.stem, profile.reflexive}), 4),
                         likest(profile, by_stem.at({profile.kinship.stem, !profile.reflexive}), 4),
                         likest(profile, by_base.at({profile.kinship.base, profile.reflexive}), 20),
                         likest(profile, by_prefix.at(side).at(profile.kinship.prefix), 12),
                         likest(profile, listed.at(side), 24)};
  });
}

Profiles::Profiles(const Counts& counts, const proto::Model& model, const Gold* gold, bool consult)
    : consults_(consult), total_(static_cast<float>(std::max<uint64_t>(counts.total(), 1))) {
  intern(any_place);
  for (const std::string& signal : model.signals()) signals_.push_back(intern(signal));
  for (const Counts::Verb& verb : counts.verbs()) add_uses(profile(verb.name), verb);
  if (gold != nullptr) {
    const auto spelled_out = places_spelled_out(counts, *gold);
    for (const auto& [verb, frames] : gold->verbs) {
      if (consult || by_name_.contains(verb)) add_listing(profile(verb), frames, spelled_out);
    }
  }
  for (const TableRow& prior : rows_of(model.priors()))
    std::ranges::for_each(slots_of(prior.name), [&](auto slot) { intern(slot); });
  relate();
}

}  // namespace ramka
