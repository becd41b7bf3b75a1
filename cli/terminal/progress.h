#pragma once

#include <chrono>
#include <optional>

#include "proto/query.pb.h"

namespace ramka {

// Follows a count on standard error: as a bar on a terminal, and elsewhere as a line every few seconds.
class Progress {
 public:
  void update(const proto::Status& status);
  // Segments, share, rate and time left.
  [[nodiscard]] std::string summary(const proto::Status& status) const;
  void note(const proto::Status& status);
  // Of this run alone.
  [[nodiscard]] uint64_t added(const proto::Status& status) const;
  [[nodiscard]] double seconds() const;

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point created_ = Clock::now();
  Clock::time_point began_;
  Clock::time_point logged_;
  std::optional<proto::Status> first_;
};

std::string progress_bar(double share, size_t width);

}  // namespace ramka
