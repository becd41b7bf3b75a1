#include "runtime/threads/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <mutex>
#include <thread>
#include <vector>

namespace ramka {

size_t cores_allotted() {
  cpu_set_t allowed;
  size_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed)
                                                                     : std::thread::hardware_concurrency();
  size_t quota = 0;
  size_t period = 0;
  if (std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period && period > 0)
    cores = std::min(cores, (quota + period - 1) / period);
  return std::max<size_t>(cores, 1);
}

size_t usual_threads() { return std::min<size_t>(cores_allotted(), 8); }

void check_spare_threads(size_t count) {
  std::mutex gate;
  std::vector<std::jthread> threads;
  const std::lock_guard closed(gate);
  while (threads.size() < count) threads.emplace_back([&] { const std::lock_guard pass(gate); });
}

void in_parallel(size_t count, const std::function<void(size_t, size_t)>& work, size_t threads) {
  std::atomic<size_t> next = 0;
  std::mutex mutex;
  std::exception_ptr error;
  size_t failed = count;
  const auto loop = [&](size_t thread) {
    for (size_t index = next++; index < count; index = next++) {
      try {
        work(index, thread);
      } catch (...) {
        next = count;
        const std::lock_guard lock(mutex);
        if (index < failed) error = std::current_exception();
        failed = std::min(failed, index);
      }
    }
  };
  std::vector<std::jthread> others;
  for (size_t thread = 1; thread < std::min(threads, count); ++thread) others.emplace_back(loop, thread);
  loop(0);
  others.clear();
  if (error) std::rethrow_exception(error);
}

}  // namespace ramka
