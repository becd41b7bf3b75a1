#include "coordinator/dispatch/supply.h"

namespace ramka {

void PlannedSupply::begin_pass(Coverage coverage, Suspects suspects) {
  const std::lock_guard lock(mutex_);
  planning_ = true;
  thread_.post(
      [this, coverage = std::move(coverage), suspects = std::move(suspects)](const std::stop_token& stop) {
        planner_.plan(
            coverage, suspects, [&](PlannedChunk chunk) { put(std::move(chunk), stop); }, stop);
        const std::lock_guard ending(mutex_);
        planning_ = false;
        mailbox_.post([] {});
      });
}

void PlannedSupply::put(PlannedChunk chunk, const std::stop_token& stop) {
  constexpr size_t ahead = 3;
  std::unique_lock lock(mutex_);
  if (!taken_.wait(lock, stop, [&] { return ready_.size() < ahead; })) return;
  ready_.push_back(std::move(chunk));
  mailbox_.post([] {});
}

std::optional<PlannedChunk> PlannedSupply::take() {
  const std::lock_guard lock(mutex_);
  if (ready_.empty()) return std::nullopt;
  PlannedChunk chunk = std::move(ready_.front());
  ready_.pop_front();
  taken_.notify_one();
  return chunk;
}

bool PlannedSupply::exhausted() const {
  const std::lock_guard lock(mutex_);
  return !planning_ && ready_.empty();
}

}  // namespace ramka
