#pragma once

#include <unordered_map>

#include "coordinator/survey/finder.h"
#include "proto/manifest.pb.h"

namespace ramka {

// A store's ledger, for looking things up. The ledger must outlive it.
class LedgerIndex {
 public:
  explicit LedgerIndex(const proto::Ledger& ledger);

  // Null unless some of its sentences are counted.
  [[nodiscard]] const proto::Content* counted(const std::string& hash) const;
  // Null if the path is not listed.
  [[nodiscard]] const proto::File* file(const std::string& path) const;
  // The file that it was counted from, or null if nothing is at that path any more.
  [[nodiscard]] const proto::File* on_disk(const proto::Content& content) const;
  // The records of a file and its members, if they need no second look; otherwise none.
  [[nodiscard]] std::vector<proto::File> unchanged(const Candidate& candidate) const;
  // Those that are counted in part.
  [[nodiscard]] const std::vector<const proto::Content*>& unfinished() const { return unfinished_; }
  [[nodiscard]] const proto::Ledger& ledger() const { return ledger_; }

 private:
  [[nodiscard]] bool is_settled(const proto::File& file) const;

  const proto::Ledger& ledger_;
  std::unordered_map<std::string_view, const proto::Content*> contents_;
  std::unordered_map<std::string_view, const proto::File*> files_;
  std::unordered_map<std::string_view, std::vector<const proto::File*>> members_;  // by archive
  std::vector<const proto::Content*> unfinished_;
};

}  // namespace ramka
