#pragma once

#include <stop_token>

#include "lexicon/lexicon.h"
#include "storage/store.h"
#include "transport/server.h"

namespace ramka {

// Writes the store for the coordinator that dials `server`, and answers questions there and on the store's
// own socket. Returns the store's status once the lexicon is written, or nothing if it was stopped before
// that.
std::optional<proto::Status> run_aggregator(Network& network, Server& server, Store& store,
                                            const FilterRequest& filter, const std::stop_token& stop);

}  // namespace ramka
