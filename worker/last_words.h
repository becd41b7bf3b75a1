#pragma once

#include <csignal>
#include <vector>

namespace ramka {

// From now on, a worker of this process that crashes on a chunk tells the coordinator before it dies.
void report_crashes();

// Gives this thread's signal handlers a stack of their own, so that they run even if its stack overflows.
class SpareStack {
 public:
  SpareStack();
  SpareStack(const SpareStack&) = delete;
  SpareStack& operator=(const SpareStack&) = delete;
  ~SpareStack() { sigaltstack(&before_, nullptr); }

 private:
  std::vector<char> bytes_ = std::vector<char>(128U << 10U);
  stack_t before_{};
};

}  // namespace ramka
