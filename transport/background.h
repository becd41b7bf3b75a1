#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

#include "transport/network.h"

namespace ramka {

// Carries calls from other threads to the one that runs a socket loop.
class Mailbox {
 public:
  Mailbox();
  void post(std::function<void()> call);
  // Makes the calls, and lets their exceptions through.
  void deliver();
  [[nodiscard]] Pollable pollable() const { return {.descriptor = bell_.number()}; }

 private:
  Descriptor bell_;
  std::mutex mutex_;
  std::deque<std::function<void()>> calls_;
};

// A thread that does slow jobs, in order, so that a socket loop stays free to answer. An exception from a job
// is thrown again from the mailbox. Jobs that have not begun when it is destroyed never do.
class Background {
 public:
  explicit Background(Mailbox& mailbox);
  void post(std::function<void(std::stop_token)> job);

 private:
  void work(const std::stop_token& stop);

  Mailbox& mailbox_;
  std::mutex mutex_;
  std::condition_variable_any posted_;
  std::deque<std::function<void(std::stop_token)>> jobs_;
  std::jthread thread_;
};

}  // namespace ramka
