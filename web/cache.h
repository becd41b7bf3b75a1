#pragma once

#include <algorithm>
#include <list>
#include <mutex>
#include <string>

#include "proto/query.pb.h"

namespace ramka {

// The last few results that were worked out from one commit of one store.
template <typename Value>
class Cache {
 public:
  // Returns `use(value)`, where the value comes from `make()` unless it is kept. Callers take turns, so that
  // nothing is made twice, and `use` may change the value.
  template <typename Make, typename Use>
  auto with(const proto::Status& status, const std::string& key, Make make, Use use) {
    const std::scoped_lock lock(mutex_);
    if (const Moment now{status.identity(), status.commits()}; std::exchange(commit_, now) != now)
      kept_.clear();
    if (const auto found = std::ranges::find(kept_, key, &Kept::first); found != kept_.end()) {
      kept_.splice(kept_.begin(), kept_, found);
    } else {
      if (kept_.size() == capacity) kept_.pop_back();
      kept_.emplace_front(key, make());
    }
    return use(kept_.front().second);
  }

 private:
  using Moment = std::pair<uint64_t, uint64_t>;  // a store's identity and its commits
  using Kept = std::pair<std::string, Value>;
  static constexpr size_t capacity = 3;

  std::mutex mutex_;
  Moment commit_;
  std::list<Kept> kept_;  // the last used first
};

}  // namespace ramka
