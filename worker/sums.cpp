#include "worker/sums.h"

#include <boost/sort/spreadsort/integer_sort.hpp>

#include <algorithm>

#include "tally/table.h"

namespace ramka {
namespace {

// What one count is of. With ranks in place of ids, keys sort into the order of a tally.
struct Key {
  uint64_t position : 2;
  uint64_t head_class : 5;
  uint64_t name : 27;  // a frame or a slot
  uint64_t is_slot : 1;
  uint64_t verb : 28;
  uint64_t used : 1 = 1;
};

uint64_t bits_of(Key key) { return std::bit_cast<uint64_t>(key); }

}  // namespace

NameOrder::NameOrder(const Interner<std::string>& names) : ids(names.size()), ranks(names.size()) {
  std::vector<std::pair<std::string_view, uint32_t>> sorted(names.size());
  for (uint32_t id = 0; id < names.size(); ++id) sorted[id] = {names[id], id};
  std::ranges::sort(sorted);
  for (uint32_t rank = 0; rank < names.size(); ++rank) ranks[ids[rank] = sorted[rank].second] = rank;
}

void Sums::add(const Analysis& analysis) {
  keys_.clear();
  for (const Observation& observation : analysis.observations) {
    if (observation.frame != Observation::aside)
      keys_.push_back(bits_of({0, 0, observation.frame, 0, observation.verb}));
    for (const Filler& filler : analysis.fillers_of(observation)) {
      keys_.push_back(bits_of(
          {static_cast<uint64_t>(filler.position), filler.head_class, filler.slot, 1, observation.verb}));
    }
  }
  constexpr size_t ahead = 16;
  for (size_t i = 0; i < keys_.size(); ++i) {
    if (i + ahead < keys_.size()) counts_.prefetch(keys_[i + ahead]);
    ++counts_[keys_[i]];
  }
  for (const Drop& drop : analysis.drops) {
    if (drop.reason >= drops_.size()) drops_.resize(drop.reason + 1);
    ++drops_[drop.reason];
  }
}

void Sums::hand_over(const Names& names, proto::Tally& tally) {
  const NameOrder verbs(names.verbs);
  const NameOrder frames(names.frames);
  const NameOrder slots(names.slots);
  std::vector<std::pair<uint64_t, uint64_t>> sorted;
  sorted.reserve(counts_.size());
  for (const auto& cell : counts_.cells()) {
    if (cell.key == 0) continue;
    auto key = std::bit_cast<Key>(cell.key);
    key.verb = verbs.ranks[key.verb];
    key.name = (key.is_slot != 0 ? slots : frames).ranks[key.name];
    sorted.emplace_back(bits_of(key), cell.value);
  }
  boost::sort::spreadsort::integer_sort(
      sorted.begin(), sorted.end(), [](const auto& entry, unsigned shift) { return entry.first >> shift; });

  std::vector<uint64_t> frame_totals(names.frames.size());
  const std::vector<uint64_t> zeros(columns_);
  proto::VerbCounts* verb = nullptr;
  Key previous{};
  for (const auto& [bits, count] : sorted) {
    const auto key = std::bit_cast<Key>(bits);
    const bool new_verb = verb == nullptr || key.verb != previous.verb;
    if (new_verb) (verb = tally.add_verbs())->set_verb(names.verbs[verbs.ids[key.verb]]);
    if (key.is_slot == 0) {
      add_row(*verb->mutable_frames(), names.frames[frames.ids[key.name]], count);
      frame_totals[key.name] += count;
    } else {
      proto::Table& table = *verb->mutable_slots();
      if (new_verb || previous.is_slot == 0 || key.name != previous.name)
        add_row(table, names.slots[slots.ids[key.name]], zeros);
      uint64_t* row = table.mutable_sums()->mutable_data() + table.sums_size() - columns_;
      row[key.position] += count;
      if (key.head_class != 0) row[position_count + key.head_class - 1] += count;
    }
    previous = key;
  }
  for (size_t rank = 0; rank < frame_totals.size(); ++rank) {
    if (frame_totals[rank] > 0)
      add_row(*tally.mutable_frame_totals(), names.frames[frames.ids[rank]], frame_totals[rank]);
  }
  proto::Totals& totals = *tally.mutable_totals();
  totals.set_observations(sum_of(tally.frame_totals()));
  for (const uint32_t reason : NameOrder(names.reasons).ids) {
    if (reason < drops_.size() && drops_[reason] > 0)
      add_row(*totals.mutable_dropped(), names.reasons[reason], drops_[reason]);
  }
  counts_.clear();
  drops_.clear();
}

}  // namespace ramka
