#pragma once

#include "storage/snapshot.h"

namespace ramka {

// The one way to read a store, whether by its writer for others or by a reader for itself.
proto::Answer answer(const Snapshot& snapshot, const proto::Question& question);

// Asks for all that a Counts of every verb needs.
proto::Question all_counts_question();

}  // namespace ramka
