#pragma once

// Korhonen's analyses of how frames are distributed.

#include "lexicon/counts/counts.h"

namespace ramka {

// Frames by rank, with the power law count = scale * rank^-exponent that fits them best on log axes.
struct Zipf {
  std::vector<TableRow> ranked;
  double exponent = 0;
  double scale = 0;
  double r_squared = 0;
};

Zipf fit_zipf(std::vector<TableRow> frames);

// Spearman's correlation of each verb's frame distribution with that of the whole corpus, over the frames of
// the high and medium bands, for verbs of 100 or more uses (or for all, if none has that many).
struct Correlations {
  struct Verb {
    const Counts::Verb* verb;
    double correlation;
  };
  std::vector<Verb> verbs;
  size_t frames = 0;
  double mean = 0;
};

Correlations correlate(const Counts& counts);

}  // namespace ramka
