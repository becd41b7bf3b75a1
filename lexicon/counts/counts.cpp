#include "lexicon/counts/counts.h"

#include <algorithm>
#include <numeric>

#include "tally/sums/frame.h"

namespace ramka {

Counts::Counts(proto::Answer answer)
    : answer_(std::make_unique<proto::Answer>(std::move(answer))), frames_(rows_of(answer_->frame_totals())) {
  frame_totals_.reserve(frames_.size());
  for (const TableRow& frame : frames_) frame_totals_[frame.name] = frame.count();
  for (const proto::VerbCounts& verb : answer_->counts()) {
    verbs_.push_back({verb.verb(), sum_of(verb.frames()), rows_of(verb.frames()), rows_of(verb.slots())});
  }
  std::ranges::sort(verbs_, {}, &Verb::name);
}

const Counts::Verb* Counts::find(std::string_view name) const {
  const auto verb = std::ranges::lower_bound(verbs_, name, {}, &Verb::name);
  return verb != verbs_.end() && verb->name == name ? &*verb : nullptr;
}

uint64_t occurrences(const TableRow& slot) {
  const auto positions = slot.sums.first(position_count);
  return std::accumulate(positions.begin(), positions.end(), uint64_t{0});
}

}  // namespace ramka
