#pragma once

#include "proto/manifest.pb.h"

namespace ramka {

// Whether anything has been counted, which later runs must then fit.
bool has_counts(const proto::Ledger& ledger);

// Fills what was not `asked` for from the store, or else with defaults. Throws if it differs from a store
// that has counts.
proto::Settings settle_settings(const proto::Settings& asked, const proto::Ledger& ledger);

}  // namespace ramka
