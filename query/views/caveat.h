#pragma once

#include <string>

#include "lexicon/evaluation/evaluation.h"
#include "proto/query.pb.h"

namespace ramka {

// Whether all is counted, and the lexicon is written for that.
inline bool is_complete(const proto::Status& status) { return status.counted() && status.has_filtering(); }
// The share of the corpus's stored bytes that is counted, from 0 to 1.
double coverage_of(const proto::Status& status);
// What every result from an unfinished or short store must say; empty for a whole one.
std::string caveat_of(const proto::Status& status);
// What must be said of an evaluation that had too few verbs; empty for any other.
std::string caveat_of(const Evaluation& evaluation);
// Names the two files of a status's `counted_twice`.
std::string describe_counted_twice(const proto::Status& status);
// "bmp, cutoff 2, miscue 0.01".
std::string describe(const proto::Filtering& filtering);

}  // namespace ramka
