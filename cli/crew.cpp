#include "cli/crew.h"

#include <fmt/core.h>
#include <unistd.h>

namespace ramka {

Crew::Crew(Network& network, const Address& coordinator, Duration deadline, size_t count,
           std::stop_source halt)
    : halt_(std::move(halt)) {
  for (size_t i = 1; i <= count; ++i) {
    const WorkerOptions options{coordinator, fmt::format("{}:{}/{}", host_name(), getpid(), i), deadline};
    workers_.push_back(std::async(std::launch::async, [this, &network, options] {
      // Of this thread alone, on Linux: queries and commits go first when the cores are full.
      std::ignore = nice(5);
      try {
        // The run's end is the same for all, so those that have not heard of it need not wait.
        run_worker(network, options, halt_.get_token());
        if (options.coordinator.is_tcp()) halt_.request_stop();
      } catch (...) {
        halt_.request_stop();
        throw;
      }
    }));
  }
}

void Crew::wait() {
  for (auto& worker : workers_) worker.get();
}

}  // namespace ramka
