#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <future>
#include <vector>

namespace ramka {

// Calls `work` with each index below `count`, on a few threads.
inline void in_parallel(size_t count, const std::function<void(size_t)>& work) {
  std::atomic<size_t> next = 0;
  std::vector<std::future<void>> threads(
      std::min<size_t>(count, std::clamp(std::thread::hardware_concurrency(), 1U, 8U)));
  for (auto& thread : threads) {
    thread = std::async(std::launch::async, [&] {
      for (size_t index = next++; index < count; index = next++) work(index);
    });
  }
  for (auto& thread : threads) thread.get();
}

}  // namespace ramka
