#pragma once

#include "lexicon/tuning/measure.h"

namespace ramka {

struct Protocol {
  std::vector<Filter> filters;  // all, if empty
  Inventory inventory = Inventory::nominal;
  uint64_t seed = 1;
  size_t folds = 0;        // 0 for the paper's one draw of 100 training and 100 test verbs
  uint64_t min_count = 1;  // of a test verb's observations
};

struct Evaluation {
  struct Result {
    Filter filter;
    Band band;
    double cutoff = 0;  // with folds, the median
    double miscue = 0;
    Confusion confusion;
    double f_low = 0;  // the 95% bootstrap interval over test verbs
    double f_high = 0;
    std::vector<OperatingPoint> curve;  // for ALL only
  };
  std::vector<Result> results;
  size_t training_verbs = 0;
  size_t test_verbs = 0;
  // Set only if the draw is smaller than the protocol asks: the uses of its rarest training verb.
  std::optional<uint64_t> least_uses;
};

// Tunes each filter on some of the dictionary's verbs and scores it on others. Throws an Error if there are
// too few. No filter sees a test verb's entry, nor that of its twin with or without "się".
Evaluation evaluate(const Counts& counts, const Gold& gold, const Protocol& protocol);

}  // namespace ramka
