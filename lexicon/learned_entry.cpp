#include "lexicon/learned_entry.h"

#include <fmt/format.h>

#include <cmath>

#include "tally/frame.h"

namespace ramka {
namespace {

constexpr float least_listed = 0.03;

// The kinds of place that stand out in a verb's uses, each with the phrases that it was seen as. A kind that
// is all one preposition, which is likely in its own right, is no place in general: "tęsknić za".
std::vector<std::pair<std::string_view, std::string>> places_of(const Profile& profile,
                                                                const Profiles& profiles,
                                                                const std::vector<SlotSet>& frames,
                                                                const std::vector<float>& chances) {
  const auto excess = [&](std::string_view slot, float times) {
    return profile.count(profiles.id(slot)) / profile.n - profiles.overall_share(profiles.id(slot)) * times;
  };
  std::vector<std::pair<std::string_view, float>> kinds;
  float of_no_kind = excess(any_place, 0.7);
  for (const auto kind : place_kinds) of_no_kind -= kinds.emplace_back(kind, excess(kind, 0.7)).second;
  if (std::ranges::binary_search(profile.verb->slots, any_place, {}, &TableRow::name))
    kinds.emplace_back(any_place, of_no_kind);
  float best = 0;
  for (const auto& [kind, own] : kinds) best = std::max(best, own);
  std::vector<TableRow> slots = profile.verb->slots;
  std::ranges::stable_sort(slots, std::greater{}, occurrences);
  std::vector<std::pair<std::string_view, std::string>> places;
  for (const auto& [kind, own] : kinds) {
    if (own < std::max(0.04F, best * 0.4F)) continue;
    std::vector<std::string_view> seen;
    for (const TableRow& slot : slots) {
      const bool notable =
          seen.empty() || static_cast<float>(occurrences(slot)) >= 0.02 * profile.count(profiles.id(kind));
      if (place_realised_by(slot.name) == kind && notable) seen.push_back(slot.name);
    }
    const bool named_by_grammar = std::erase(seen, kind) > 0;
    if (named_by_grammar) {
      places.emplace_back(kind, fmt::to_string(fmt::join(seen, " ")));
      continue;
    }
    const bool varied = std::ranges::count_if(seen, [&](auto slot) { return excess(slot, 1.5) > 0; }) > 1;
    const size_t commonest = std::ranges::find(frames, SlotSet{profiles.id(seen.front())}) - frames.begin();
    if (varied || commonest == frames.size() || chances[commonest] < 0.5)
      places.emplace_back(kind, fmt::to_string(fmt::join(seen, " ")));
  }
  return places;
}

}  // namespace

proto::Entry entry_of(const Profile& profile, const Profiles& profiles, const std::vector<SlotSet>& frames,
                      const std::vector<float>& chances) {
  proto::Entry entry;
  entry.set_verb(std::string(profile.name));
  const auto places = places_of(profile, profiles, frames, chances);
  for (size_t i = 0; i < frames.size(); ++i) {
    // A dictionary that has a frame has its parts.
    float chance = chances[i];
    for (size_t j = 0; j < frames.size() && !frames[i].empty(); ++j) {
      if (std::ranges::includes(frames[j], frames[i])) chance = std::max(chance, chances[j]);
    }
    if (chance < least_listed) continue;
    const auto add = [&](std::string_view place, const std::string& realisations) {
      std::vector<std::string_view> names;
      for (const SlotId slot : frames[i]) {
        names.push_back(slot == Profiles::place ? place : std::string_view(profiles.name(slot)));
      }
      auto& frame = *entry.add_frames();
      frame.set_frame(frame_of(names));
      frame.set_score(std::round(chance * 1e4) / 1e4);
      if (place.empty()) frame.set_k(count_in(profile.verb->frames, frame.frame()));
      frame.set_realisations(realisations);
      for (const TableRow& seen : place.empty() ? std::span<const TableRow>() : profile.verb->frames) {
        const bool same_size = std::ranges::count(seen.name, '+') + 1 == std::ssize(names);
        if (same_size && instantiates(seen.name, frame.frame())) frame.set_k(frame.k() + seen.count());
      }
    };
    if (frames[i].empty() || frames[i].front() != Profiles::place) {
      add({}, {});
    } else {
      for (const auto& [kind, realisations] : places) add(kind, realisations);
    }
  }
  return entry;
}

}  // namespace ramka
