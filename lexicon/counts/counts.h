#pragma once

#include <memory>
#include <unordered_map>

#include "lexicon/counts/hypothesis.h"
#include "proto/query.pb.h"
#include "tally/sums/table.h"

namespace ramka {

// The counts of some or all verbs of one snapshot. Copies are not allowed, since it holds views into itself.
class Counts {
 public:
  struct Verb {
    std::string_view name;
    uint64_t n = 0;
    std::vector<TableRow> frames;
    std::vector<TableRow> slots;
  };

  // The answer must have its frame totals.
  explicit Counts(proto::Answer answer);

  // Gives the verbs in bytewise order. Those that the grammar only took notes on have n = 0.
  [[nodiscard]] const std::vector<Verb>& verbs() const { return verbs_; }
  [[nodiscard]] const Verb* find(std::string_view name) const;
  [[nodiscard]] const std::vector<TableRow>& frames() const { return frames_; }
  [[nodiscard]] uint64_t total() const { return answer_->status().totals().observations(); }
  [[nodiscard]] Hypothesis hypothesis(const Verb& verb, const TableRow& frame) const {
    return {.k = frame.count(), .n = verb.n, .f = frame_totals_.at(frame.name), .total = total()};
  }
  [[nodiscard]] const proto::Answer& answer() const { return *answer_; }
  [[nodiscard]] const proto::Status& status() const { return answer_->status(); }

 private:
  std::unique_ptr<const proto::Answer> answer_;
  std::vector<Verb> verbs_;
  std::vector<TableRow> frames_;
  std::unordered_map<std::string_view, uint64_t> frame_totals_;
};

// Tells in how many clauses a slot or a note occurs, given its row.
uint64_t occurrences(const TableRow& slot);

}  // namespace ramka
