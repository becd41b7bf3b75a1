#pragma once

#include <map>
#include <set>

#include "proto/messages.pb.h"
#include "storage/store.h"

namespace ramka {

// The files of a store and what is counted of each: the record that lets every piece count exactly once.
class Manifest {
 public:
  Manifest() = default;
  explicit Manifest(const Snapshot& snapshot);

  // Takes a run's files, and forgets what is to be tried again.
  void open(const proto::Opening& opening);
  // Marks a tally's pieces as counted; or, if any of them is not wholly lacking, does nothing and returns
  // false.
  bool admit(const proto::Tally& tally);
  void close(const proto::Closing& closing);

  // Null if it is unknown.
  [[nodiscard]] const proto::Content* content(const std::string& hash) const;
  void fill(proto::Ledger& ledger) const;
  // Its files, bytes, problems and `complete`.
  void summarise(proto::Status& status) const;
  // Adds what has changed since the last call.
  void save(Commit& commit);

 private:
  void put(const proto::File& file);
  void retry(proto::Content& content);

  std::map<std::string, proto::File> files_;        // by path
  std::map<std::string, proto::Content> contents_;  // by hash
  std::set<std::string> faulty_files_;
  std::set<std::string> changed_files_;
  std::set<std::string> changed_contents_;
};

}  // namespace ramka
