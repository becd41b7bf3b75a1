#include "lexicon/learned/verb_places.h"

#include <fmt/format.h>

#include <algorithm>

namespace ramka {
namespace {

// A kind's excess is its share of the verb's clauses less this part of its usual share, which adjuncts would
// explain.
constexpr float adjunct_part = 0.7F;
// A kind stands out if its excess is at least this, both by itself and against that of the verb's best kind.
constexpr float least_excess = 0.04F;
constexpr float least_part_of_best = 0.4F;
// A phrase with less than this share of its kind is a stray, and is not named.
constexpr double least_share_of_kind = 0.02;
// A verb favours a phrase if it has it more than so many times as often as is usual.
constexpr float favoured_times = 1.5F;

float excess_of(std::string_view name, float times_usual, const Profile& profile, const Profiles& profiles) {
  const SlotId slot = profiles.id(name);
  return profile.count(slot) / profile.n - profiles.overall_share(slot) * times_usual;
}

std::vector<std::string_view> kinds_that_stand_out(const Profile& profile, const Profiles& profiles) {
  std::vector<std::pair<std::string_view, float>> excesses;
  // What is left of all places when the kinds are taken away is what the grammar itself named xp(_).
  float of_no_kind = excess_of(any_place, adjunct_part, profile, profiles);
  for (const auto kind : place_kinds) {
    excesses.emplace_back(kind, excess_of(kind, adjunct_part, profile, profiles));
    of_no_kind -= excesses.back().second;
  }
  if (std::ranges::binary_search(profile.verb->slots, any_place, {}, &TableRow::name))
    excesses.emplace_back(any_place, of_no_kind);

  float least = least_excess;
  for (const auto& [kind, excess] : excesses) least = std::max(least, excess * least_part_of_best);
  std::vector<std::string_view> kinds;
  for (const auto& [kind, excess] : excesses) {
    if (excess >= least) kinds.push_back(kind);
  }
  return kinds;
}

// The commonest comes first, and is given however rare it is.
std::vector<std::string_view> phrases_of(std::string_view kind, const Profile& profile,
                                         const Profiles& profiles) {
  std::vector<TableRow> slots;
  std::ranges::copy_if(profile.verb->slots, std::back_inserter(slots),
                       [&](const TableRow& slot) { return place_realised_by(slot.name) == kind; });
  std::ranges::stable_sort(slots, std::greater{}, occurrences);
  const double least = least_share_of_kind * profile.count(profiles.id(kind));
  std::vector<std::string_view> phrases;
  for (const TableRow& slot : slots) {
    if (phrases.empty() || static_cast<float>(occurrences(slot)) >= least) phrases.push_back(slot.name);
  }
  return phrases;
}

}  // namespace

std::vector<VerbPlace> places_of(const Profile& profile, const Profiles& profiles,
                                 const std::function<bool(SlotId)>& is_likely) {
  const auto is_favoured = [&](std::string_view phrase) {
    return excess_of(phrase, favoured_times, profile, profiles) > 0;
  };
  std::vector<VerbPlace> places;
  for (const auto kind : kinds_that_stand_out(profile, profiles)) {
    std::vector<std::string_view> phrases = phrases_of(kind, profile, profiles);
    const bool named_by_grammar = std::erase(phrases, kind) > 0;
    const bool varied = std::ranges::count_if(phrases, is_favoured) > 1;
    if (named_by_grammar || varied || !is_likely(profiles.id(phrases.at(0))))
      places.push_back({kind, fmt::to_string(fmt::join(phrases, " "))});
  }
  return places;
}

}  // namespace ramka
