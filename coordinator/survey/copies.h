#pragma once

#include <map>

#include "coordinator/survey/examiner.h"
#include "coordinator/survey/ledger_index.h"

namespace ramka {

// Has the aggregator compare files, and waits for its answer.
using Compare = std::function<proto::Likenesses(const proto::Inquiry&)>;
// Samples these files again, to the depths that are given for their paths.
using Resample = std::function<std::vector<TextSample>(const std::vector<const proto::File*>&, const Depth&)>;

// Tells which of a run's new files have a text that another has, in the run or in the store.
class CopyFinder {
 public:
  // `files` are all those of the run, and `samples` those of the new ones.
  CopyFinder(std::vector<proto::File>& files, std::vector<TextSample> samples, const LedgerIndex& known);

  // Gives each copy the hash of its original. A file that has all that is counted of an unfinished one, in
  // the same places, takes over from it. Returns the message for a likeness that is no plain copy, if any.
  std::optional<Error> find(const Compare& compare, const Resample& resample);

 private:
  void take(std::vector<TextSample> samples);
  void take_over_unfinished();
  [[nodiscard]] std::vector<const proto::File*> files_without_prints();
  [[nodiscard]] std::vector<const proto::File*> openings_among(const proto::Likenesses& found) const;
  void settle(const proto::Likenesses::Group& group);
  void compare_with_lost_files();
  void object(const std::string& one, const std::string& other, std::string_view likeness);

  // What is known of a text, from the store if that has counted it, and otherwise from this run.
  struct Traits {
    std::string path;
    std::string format;
    uint64_t head;
    uint64_t readings;
  };
  [[nodiscard]] Traits traits_of(const std::string& hash) const;

  std::vector<proto::File>& files_;
  const LedgerIndex& known_;
  std::unordered_map<std::string, std::vector<proto::File*>> by_hash_;  // of the run's files, in order
  std::unordered_map<std::string, TextSample> samples_;
  std::vector<const proto::Content*> lost_;  // have neither prints nor a file to take them from
  std::optional<Error> objection_;
};

}  // namespace ramka
