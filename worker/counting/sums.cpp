#include "worker/counting/sums.h"

#include <boost/sort/spreadsort/integer_sort.hpp>

#include <bit>

#include "tally/sums/table.h"

namespace ramka {
namespace {

constexpr unsigned position_bits = 2;
constexpr unsigned class_bits = 5;

// A key says what one count is of: a frame of a verb, or a slot of a verb in one position and with one class
// of head. The first field is the lowest, so with ranks in place of ids, keys sort into the order of a tally.
struct Key {
  uint64_t position : position_bits = 0;
  uint64_t head_class : class_bits = 0;
  uint64_t name : Names::id_bits = 0;  // of the frame or the slot
  uint64_t is_slot : 1 = 0;
  uint64_t verb : Names::id_bits = 0;
  uint64_t used : 2 = 1;  // keeps the key from being 0, and leaves no bit undefined
};

static_assert(position_count <= 1U << position_bits);
static_assert(number_of(head_class_at(Grammar::most_classes - 1)) < 1U << class_bits);
static_assert(sizeof(Key) == sizeof(uint64_t) && std::has_unique_object_representations_v<Key>);
static_assert(std::endian::native == std::endian::little, "elsewhere the first field is the highest");

uint64_t bits_of(Key key) { return std::bit_cast<uint64_t>(key); }

Key key_of(VerbId verb, FrameId frame) { return {.name = number_of(frame), .verb = number_of(verb)}; }

Key key_of(VerbId verb, const Filler& filler) {
  return {.position = number_of(filler.position),
          .head_class = number_of(filler.head_class),
          .name = number_of(filler.slot),
          .is_slot = 1,
          .verb = number_of(verb)};
}

}  // namespace

void Sums::add(const Analysis& analysis) {
  keys_.clear();
  for (const Observation& observation : analysis.observations) {
    if (!observation.is_aside()) keys_.push_back(bits_of(key_of(observation.verb, observation.frame)));
    for (const Filler& filler : analysis.fillers_of(observation))
      keys_.push_back(bits_of(key_of(observation.verb, filler)));
  }
  // The table outgrows the processor's caches, so each cell is asked for this many keys before it is needed.
  constexpr size_t ahead = 16;
  for (size_t i = 0; i < keys_.size(); ++i) {
    if (i + ahead < keys_.size()) counts_.prefetch(keys_[i + ahead]);
    ++counts_[keys_[i]];
  }
  for (const Drop& drop : analysis.drops) {
    const uint32_t reason = number_of(drop.reason);
    if (reason >= drops_.size()) drops_.resize(reason + 1);
    ++drops_[reason];
  }
}

void Sums::hand_over(const Names& names, proto::Tally& tally) {
  const NameOrder verbs(names.verbs);
  const NameOrder frames(names.frames);
  const NameOrder slots(names.slots);
  std::vector<std::pair<uint64_t, uint64_t>> sorted;  // keys with ranks in place of ids, and their counts
  sorted.reserve(counts_.size());
  for (const auto& cell : counts_.cells()) {
    if (cell.key == 0) continue;
    auto key = std::bit_cast<Key>(cell.key);
    key.verb = verbs.rank_of(static_cast<VerbId>(key.verb));
    key.name = key.is_slot != 0 ? slots.rank_of(static_cast<SlotNameId>(key.name))
                                : frames.rank_of(static_cast<FrameId>(key.name));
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
    if (new_verb) {
      verb = tally.add_verbs();
      verb->set_verb(names.verbs[verbs.id_at(key.verb)]);
    }
    if (key.is_slot == 0) {
      add_row(*verb->mutable_frames(), frames.name_at(key.name), count);
      frame_totals[key.name] += count;
    } else {
      proto::Table& table = *verb->mutable_slots();
      if (new_verb || previous.is_slot == 0 || key.name != previous.name)
        add_row(table, slots.name_at(key.name), zeros);
      uint64_t* row = table.mutable_sums()->mutable_data() + table.sums_size() - columns_;
      row[key.position] += count;
      const auto head_class = static_cast<HeadClassId>(key.head_class);
      if (head_class != HeadClassId::none) row[position_count + head_class_index(head_class)] += count;
    }
    previous = key;
  }
  for (size_t rank = 0; rank < frame_totals.size(); ++rank) {
    if (frame_totals[rank] > 0)
      add_row(*tally.mutable_frame_totals(), frames.name_at(rank), frame_totals[rank]);
  }
  proto::Totals& totals = *tally.mutable_totals();
  totals.set_observations(sum_of(tally.frame_totals()));
  const NameOrder reasons(names.reasons);
  drops_.resize(names.reasons.size());
  for (uint32_t rank = 0; rank < drops_.size(); ++rank) {
    const uint64_t count = drops_[number_of(reasons.id_at(rank))];
    if (count > 0) add_row(*totals.mutable_dropped(), reasons.name_at(rank), count);
  }
  counts_.clear();
  drops_.clear();
}

}  // namespace ramka
