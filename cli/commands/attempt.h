#pragma once

#include <atomic>
#include <memory>

#include "cli/terminal/progress.h"
#include "coordinator/coordinator.h"

namespace ramka {

// One command's part in a count, which may be broken off. It follows the progress, and says how to go on.
class Attempt {
 public:
  using Count = std::function<std::optional<proto::Status>(const std::stop_token&)>;

  // That of an aggregator, which is always started again as it was.
  Attempt() = default;
  // Sets the options' `progress`.
  explicit Attempt(CoordinatorOptions& options);
  Attempt(const Attempt&) = delete;
  Attempt& operator=(const Attempt&) = delete;

  // Calls `count` with a token that SIGINT and SIGTERM stop, and returns the status that it gives. Throws,
  // with advice, if it gives none or is interrupted.
  proto::Status make(const Count& count);
  // Says how the count ended, and returns the exit status. Throws if it has no lexicon.
  [[nodiscard]] int conclude(const proto::Status& status) const;

 private:
  enum class Way { same_command, start_again, without_fresh, with_fresh };

  // Shared with the thread that waits for signals.
  std::shared_ptr<std::atomic<Way>> way_on_ = std::make_shared<std::atomic<Way>>(Way::same_command);
  std::optional<Progress> progress_;

  static std::string_view advice(Way way);
};

}  // namespace ramka
