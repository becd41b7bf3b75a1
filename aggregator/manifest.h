#pragma once

#include <map>
#include <set>

#include "proto/messages.pb.h"
#include "storage/commit.h"
#include "storage/snapshot.h"

namespace ramka {

// The files of a store and what is counted of each: the record that lets every piece count exactly once.
class Manifest {
 public:
  Manifest() = default;
  explicit Manifest(const Snapshot& snapshot);

  // Takes a run's files. It forgets what is to be tried again, and marks the unfinished that the run lacks.
  void open(const proto::Opening& opening);
  // Marks a tally's pieces as counted; or, if any of them is not wholly lacking, does nothing and returns
  // false.
  bool admit(const proto::Tally& tally);
  void close(const proto::Closing& closing);

  // Whether the run has any file that is listed here, or one that begins like it.
  [[nodiscard]] bool knows_any_of(const proto::Opening& opening) const;
  [[nodiscard]] bool misses_a_file() const;
  // Whether a file was left out whole, or from some place on.
  [[nodiscard]] bool has_ruined_file() const;
  // Null if it is unknown.
  [[nodiscard]] const proto::Content* content(const std::string& hash) const;
  void fill(proto::Ledger& ledger) const;
  // Sets the status's files, bytes, problems and `counted`.
  void summarise(proto::Status& status) const;
  // Adds what has changed since the last call.
  void save(Commit& commit);

 private:
  void put(const proto::File& file);
  void note_vanished(const std::string& path);
  void want(const proto::File& file);
  void retry(proto::Content& content);

  std::map<std::string, proto::File> files_;        // by path
  std::map<std::string, proto::Content> contents_;  // by hash
  std::set<std::string> faulty_files_;
  std::set<std::string> changed_files_;
  std::set<std::string> changed_contents_;
};

}  // namespace ramka
