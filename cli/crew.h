#pragma once

#include <future>

#include "worker/worker.h"

namespace ramka {

// The worker threads of one process. If one fails, `halt` is stopped, and with it all.
class Crew {
 public:
  Crew(Network& network, const Address& coordinator, Duration deadline, size_t count, std::stop_source halt);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew() { halt_.request_stop(); }

  // Throws the error of the first that failed.
  void wait();

 private:
  std::stop_source halt_;
  std::vector<std::future<void>> workers_;
};

}  // namespace ramka
