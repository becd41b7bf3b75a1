#pragma once

#include "aggregator/manifest.h"
#include "lexicon/lexicon.h"
#include "storage/store.h"

namespace ramka {

// The one writer of a store. It sums tallies in memory, and commits them together with the marks of their
// pieces.
class Bookkeeper {
 public:
  explicit Bookkeeper(Store& store) : store_(store) {}

  // Empty for a run that is `fresh`, which needs nothing of the store.
  proto::Ledger ledger(bool fresh);
  // Compares the inquiry's files with each other, and with all others that the store has counted.
  proto::Likenesses compare(const proto::Inquiry& inquiry);
  // Commits. Throws if the run does not fit the counts that the store is to keep.
  proto::Receipt open(const proto::Opening& opening);
  // Drops the tally whole if it is for another job or overlaps anything committed or pending.
  proto::Receipt add(const proto::Tally& tally);
  void commit();
  // Commits, and unless the run has failed, makes the lexicon and lets a recount replace the old counts.
  // Returns the status of what the run wrote to; its `recount` is set if that has not replaced them.
  proto::Status close(const proto::Closing& closing, const FilterRequest& request);

  [[nodiscard]] bool has_pending() const { return has_pending_; }
  [[nodiscard]] size_t pending_bytes() const { return commit_.bytes(); }

 private:
  void load();
  bool continues(const proto::Opening& opening);
  void start_anew(const proto::Settings& settings);
  void note_passed_over(const proto::Opening& opening);
  void look_for_overlap();
  void filter(const FilterRequest& request);

  Store& store_;
  bool loaded_ = false;
  Manifest manifest_;
  proto::Status status_;  // with what is pending
  std::string job_;       // names the store and its settings
  Commit commit_;
  bool has_pending_ = false;
  std::map<std::string, proto::VerbCounts> verbs_;
  proto::Table frame_totals_;
};

}  // namespace ramka
