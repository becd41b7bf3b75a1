#include "lexicon/learned/priors.h"

#include <algorithm>

#include "tally/sums/frame.h"

namespace ramka {
namespace {

// Frames of up to so many slots are counted; a verb with very many slots would give too many of them, and
// counts only for single ones.
constexpr size_t most_slots = 3;
constexpr size_t very_many_slots = 40;
// What only a few verbs have would give their entries away, and teach nothing.
constexpr uint64_t least_verbs = 5;

// Every frame starts from these imagined verbs, so that one with no prior has a chance of a fifth.
constexpr float imagined_with_slots = 1.5F;
constexpr float imagined_with_frame = 0.3F;

using Sums = std::array<uint64_t, 4>;
constexpr size_t with_slots_column(size_t side) { return 2 * side; }
constexpr size_t with_frame_column(size_t side) { return 2 * side + 1; }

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

float Prior::frame_chance(float slots_chance) const {
  return slots_chance * (all_with_frame() + imagined_with_frame) / (all_with_slots() + imagined_with_slots);
}

Priors::Priors(const proto::Table& table, const Profiles& profiles) {
  for (const TableRow& row : rows_of(table)) {
    std::vector<SlotId> slots;
    for (const auto slot : slots_of(row.name)) slots.push_back(profiles.id(slot));
    Prior& prior = priors_[set_of(std::move(slots))];
    for (const size_t side : {0, 1}) {
      prior.with_slots.at(side) = static_cast<float>(row.sums[with_slots_column(side)]);
      prior.with_frame.at(side) = static_cast<float>(row.sums[with_frame_column(side)]);
    }
  }
  everyone_ = of({});
}

Prior Priors::of(const SlotSet& frame) const {
  const auto found = priors_.find(frame);
  return found == priors_.end() ? Prior() : found->second;
}

proto::Table count_priors(const Profiles& profiles) {
  absl::flat_hash_map<SlotSet, Sums> sums;
  for (const Profile& profile : profiles.all()) {
    if (!profile.can_teach()) continue;
    const SlotSet slots = set_of({profile.listing->slots.begin(), profile.listing->slots.end()});
    SlotSet chosen;
    for_each_subset(slots, slots.size() > very_many_slots ? 1 : most_slots, chosen,
                    [&](const SlotSet& frame) {
                      Sums& row = sums[frame];
                      ++row.at(with_slots_column(profile.side()));
                      if (profile.listing->frames.contains(frame))
                        ++row.at(with_frame_column(profile.side()));
                    });
  }
  std::map<std::string, Sums> named;
  for (const auto& [frame, row] : sums) {
    if (row[with_slots_column(0)] + row[with_slots_column(1)] < least_verbs && !frame.empty()) continue;
    std::vector<std::string_view> names;
    for (const SlotId slot : frame) names.emplace_back(profiles.name(slot));
    named[frame_of(names)] = row;
  }
  proto::Table table;
  for (const auto& [frame, row] : named) add_row(table, frame, row);
  return table;
}

}  // namespace ramka
