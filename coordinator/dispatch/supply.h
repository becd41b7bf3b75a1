#pragma once

#include "coordinator/planning/planner.h"
#include "transport/background.h"

namespace ramka {

// Where the dispatcher's chunks come from.
class Supply {
 public:
  Supply() = default;
  Supply(const Supply&) = delete;
  Supply& operator=(const Supply&) = delete;
  virtual ~Supply() = default;

  // Only while `exhausted()`.
  virtual void begin_pass(Coverage coverage, Suspects suspects) = 0;
  // Nothing if none is ready.
  virtual std::optional<PlannedChunk> take() = 0;
  // Whether the last pass has ended and all its chunks are taken.
  [[nodiscard]] virtual bool exhausted() const = 0;
};

// Runs the planner's passes in the background, a few chunks ahead of the workers. Its errors are thrown from
// the mailbox.
class PlannedSupply : public Supply {
 public:
  PlannedSupply(Survey& survey, size_t chunk_size, Mailbox& mailbox)
      : planner_(survey, chunk_size), mailbox_(mailbox) {}

  void begin_pass(Coverage coverage, Suspects suspects) override;
  std::optional<PlannedChunk> take() override;
  [[nodiscard]] bool exhausted() const override;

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
