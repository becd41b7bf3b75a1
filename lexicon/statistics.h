#pragma once

#include <cstdint>
#include <span>

namespace ramka {

// That a verb takes a frame: k clauses have both, n the verb, f the frame, and there are `total` in all.
struct Hypothesis {
  uint64_t k = 0;
  uint64_t n = 0;
  uint64_t f = 0;
  uint64_t total = 0;
};

// A higher score is stronger evidence. None is ever NaN.
double binomial_miscue(const Hypothesis& h, double miscue);  // -log10 P(X >= k), X ~ Bin(n, miscue)
double relative_frequency(const Hypothesis& h);
double likelihood_ratio(const Hypothesis& h);  // negative where the verb has the frame less often than others
double t_score(const Hypothesis& h);
double probability_ratio(const Hypothesis& h);
double probability_difference(const Hypothesis& h);

// The two-tailed significance of a likelihood ratio.
double p_value(double likelihood_ratio);

struct Line {
  double slope = 0;
  double intercept = 0;
  double correlation = 0;
};

// Least squares. All zeros where either side has no variance.
Line fit_line(std::span<const double> x, std::span<const double> y);
// Spearman's, with tied values given their mean rank.
double rank_correlation(std::span<const double> x, std::span<const double> y);

}  // namespace ramka
