#pragma once

#include "aggregator/manifest.h"
#include "lexicon/lexicon.h"

namespace ramka {

// The one writer of a store. It sums tallies in memory, and commits them together with the marks of their
// pieces.
class Bookkeeper {
 public:
  explicit Bookkeeper(Store& store);

  [[nodiscard]] proto::Ledger ledger() const;
  // Commits. Throws if the settings are not those of a store that has counts and is to keep them.
  proto::Receipt open(const proto::Opening& opening);
  // Drops the tally whole if it is for another job or overlaps anything committed or pending.
  proto::Receipt add(const proto::Tally& tally);
  // Commits.
  void close(const proto::Closing& closing);
  void commit();
  // Makes the lexicon, unless that would give the one that the store has.
  void filter(const FilterRequest& request);

  [[nodiscard]] bool has_pending() const { return has_pending_; }
  [[nodiscard]] size_t pending_bytes() const { return commit_.bytes(); }
  // With what is pending.
  [[nodiscard]] const proto::Status& status() const { return status_; }

 private:
  [[nodiscard]] std::string job() const;

  Store& store_;
  Manifest manifest_;
  proto::Status status_;
  Commit commit_;
  bool has_pending_ = false;
  std::map<std::string, proto::VerbCounts> verbs_;
  proto::Table frame_totals_;
};

}  // namespace ramka
