#pragma once

#include <filesystem>

#include "transport/client.h"

namespace ramka {

// Where a reader's questions go. It holds nothing between them, and any thread may ask.
class Source {
 public:
  // A store on this machine: its writer answers if it has one.
  explicit Source(std::filesystem::path folder) : folder_(std::move(folder)) {}
  // A running coordinator or aggregator.
  Source(Address address, ClusterKey key, Duration deadline)
      : remote_({std::move(address), std::move(key), deadline}) {}

  [[nodiscard]] proto::Answer ask(const proto::Question& question) const;
  [[nodiscard]] proto::Table verb_totals() const;
  [[nodiscard]] std::string name() const { return remote_ ? remote_->address.text() : folder_.string(); }

 private:
  struct Remote {
    Address address;
    ClusterKey key;
    Duration deadline;
  };

  [[nodiscard]] std::optional<proto::Answer> ask_store(const proto::Question& question) const;

  std::filesystem::path folder_;
  std::optional<Remote> remote_;
};

}  // namespace ramka
