#pragma once

#include <stop_token>

#include "runtime/errors/log.h"
#include "transport/client.h"
#include "transport/server.h"

namespace ramka {

struct CoordinatorOptions {
  std::vector<std::string> corpus;
  proto::Settings settings;  // those that were asked for
  bool fresh = false;
  bool allow_overlap = false;
  size_t chunk_size = 4U << 20U;
  Address aggregator;
  Duration deadline = default_deadline;
  Log log;
  // Is told what the aggregator has taken; first when it has opened the store for this run.
  std::function<void(const proto::Status&)> progress;
};

// Has the corpus counted by the workers that dial `server`, and relays their tallies and readers' questions.
// Returns the store's status once the lexicon is written, or nothing if it was stopped before that.
std::optional<proto::Status> run_coordinator(Network& network, Server& server,
                                             const CoordinatorOptions& options, const std::stop_token& stop);

}  // namespace ramka
