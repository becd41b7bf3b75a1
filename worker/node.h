#pragma once

#include <stop_token>

#include "transport/client.h"

namespace ramka {

struct NodeOptions {
  Address coordinator;
  Duration deadline = default_deadline;
  size_t workers = 1;
};

// Runs so many workers, each on a thread, over one connection to the coordinator. Returns when the run ends
// or, once they have handed in what they have counted, on `stop`. Throws if the link or a worker fails.
void run_node(Network& network, const NodeOptions& options, const std::stop_token& stop);

}  // namespace ramka
