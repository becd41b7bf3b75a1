#pragma once

#include <span>
#include <vector>

#include "lexicon/counts/hypothesis.h"

namespace ramka {

// A higher score is stronger evidence. None is ever NaN.
double binomial_miscue(const Hypothesis& h, double miscue);  // -log10 P(X >= k), X ~ Bin(n, miscue)
double relative_frequency(const Hypothesis& h);
double likelihood_ratio(const Hypothesis& h);  // negative where the verb has the frame less often than others
double t_score(const Hypothesis& h);
double probability_ratio(const Hypothesis& h);
double probability_difference(const Hypothesis& h);

// Gives the two-tailed significance of a likelihood ratio.
double p_value(double likelihood_ratio);

struct Line {
  double slope = 0;
  double intercept = 0;
  double correlation = 0;
};

// Fits a line by least squares. It is all zeros where either side has no variance.
Line fit_line(const std::vector<double>& x, const std::vector<double>& y);
// Gives Spearman's correlation, with tied values given their mean rank.
double rank_correlation(std::span<const double> x, std::span<const double> y);

}  // namespace ramka
