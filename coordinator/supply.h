#pragma once

#include "coordinator/planner.h"
#include "transport/background.h"

namespace ramka {

// Runs the planner's passes in the background, a few chunks ahead of the workers.
class Supply {
 public:
  Supply(Survey& survey, size_t chunk_size, Mailbox& mailbox)
      : planner_(survey, chunk_size), mailbox_(mailbox) {}

  // Only while `exhausted()`. The planner's errors are thrown from the mailbox.
  void begin_pass(Coverage coverage, std::set<std::string> suspects);
  std::optional<PlannedChunk> take();
  // Whether the last pass has ended and all its chunks are taken.
  [[nodiscard]] bool exhausted() const;

 private:
  void put(PlannedChunk chunk, const std::stop_token& stop);

  Planner planner_;
  Mailbox& mailbox_;
  mutable std::mutex mutex_;
  std::condition_variable_any taken_;
  std::deque<PlannedChunk> ready_;
  bool planning_ = false;
  Background thread_{mailbox_};
};

}  // namespace ramka
