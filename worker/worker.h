#pragma once

#include <stop_token>

#include "transport/client.h"

namespace ramka {

struct WorkerOptions {
  Address coordinator;
  std::string name;
  Duration deadline = default_deadline;
};

// Counts chunks until the run ends. On `stop` it hands in what it has counted, and leaves.
void run_worker(Network& network, const WorkerOptions& options, const std::stop_token& stop);

// From now on, a worker of this process that crashes on a chunk tells the coordinator before it dies.
void report_crashes();

}  // namespace ramka
