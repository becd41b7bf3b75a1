#include "lexicon/priors.h"

#include <algorithm>

#include "tally/frame.h"

namespace ramka {
namespace {

// Calls `visit` with each selection of up to `most` of the slots, the empty one included.
void for_each_subset(std::span<const SlotId> slots, size_t most, SlotSet& chosen,
                     const std::function<void(const SlotSet&)>& visit) {
  visit(chosen);
  for (size_t i = 0; most > 0 && i < slots.size(); ++i) {
    chosen.push_back(slots[i]);
    for_each_subset(slots.subspan(i + 1), most - 1, chosen, visit);
    chosen.pop_back();
  }
}

}  // namespace

proto::Table count_priors(const Profiles& profiles) {
  absl::flat_hash_map<SlotSet, std::array<uint64_t, 4>> sums;
  for (const Profile& profile : profiles.all()) {
    if (!profile.listing || profile.n == 0) continue;
    SlotSet slots(profile.listing->slots.begin(), profile.listing->slots.end());
    std::ranges::sort(slots);
    SlotSet chosen;
    for_each_subset(slots, slots.size() > 40 ? 1 : 3, chosen, [&](const SlotSet& frame) {
      auto& row = sums[frame];
      ++row.at(profile.reflexive ? 2 : 0);
      if (profile.listing->frames.contains(frame)) ++row.at(profile.reflexive ? 3 : 1);
    });
  }
  std::map<std::string, std::array<uint64_t, 4>> named;
  for (const auto& [frame, row] : sums) {
    // What only a few verbs have would give their entries away, and teach nothing.
    if (row[0] + row[2] < 5 && !frame.empty()) continue;
    std::vector<std::string_view> names;
    for (const SlotId slot : frame) names.emplace_back(profiles.name(slot));
    named[frame_of(names)] = row;
  }
  proto::Table table;
  for (const auto& [frame, row] : named) add_row(table, frame, row);
  return table;
}

}  // namespace ramka
