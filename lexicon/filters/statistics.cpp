#include "lexicon/filters/statistics.h"

#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/statistics/linear_regression.hpp>

#include <algorithm>
#include <numbers>
#include <vector>

namespace ramka {
namespace {

using Wide = long double;
using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

// A tail below this is near the least that a double holds, and is summed in logarithms instead.
constexpr double least_direct_tail = 1e-280;
// A term that is this small a part of a Wide sum no longer changes its digits that matter.
constexpr Wide negligible = 1e-18L;

Wide share(uint64_t part, uint64_t whole) { return whole == 0 ? 0 : static_cast<Wide>(part) / whole; }
Wide own_rate(const Hypothesis& h) { return share(h.k, h.n); }
Wide other_rate(const Hypothesis& h) { return share(h.f - h.k, h.total - h.n); }

double quotient(Wide dividend, Wide divisor) {
  return dividend == 0 ? 0 : static_cast<double>(dividend / divisor);
}

// ln P(X >= k) where that is too small for a double: the first term, and the rest relative to it.
double log_far_tail(uint64_t k, uint64_t n, Wide p) {
  const auto log_factorial = [](uint64_t x) { return boost::math::lgamma(static_cast<Wide>(x) + 1); };
  const Wide first =
      log_factorial(n) - log_factorial(k) - log_factorial(n - k) + k * std::log(p) + (n - k) * std::log1p(-p);
  Wide sum = 1;
  Wide term = 1;
  for (uint64_t i = k; i < n && term > sum * negligible; ++i) {
    term *= share(n - i, i + 1) * p / (1 - p);
    sum += term;
  }
  return static_cast<double>(first + std::log(sum));
}

std::vector<double> ranks_of(std::span<const double> values) {
  std::vector<double> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  std::vector<double> ranks;
  for (const double value : values) {
    const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), value);
    ranks.push_back(static_cast<double>((first - sorted.begin()) + (last - sorted.begin()) + 1) / 2);
  }
  return ranks;
}

}  // namespace

double binomial_miscue(const Hypothesis& h, double miscue) {
  if (h.k == 0 || miscue >= 1) return 0;
  if (miscue <= 0) return std::numeric_limits<double>::infinity();
  // Exact, since a round miscue probability then puts the score right at a round cutoff.
  if (h.k == h.n) return -static_cast<double>(h.n) * std::log10(miscue);
  const auto a = static_cast<double>(h.k);
  const auto b = static_cast<double>(h.n - h.k + 1);
  // A tail near 1 is taken from its complement, which keeps the digits.
  if (a < static_cast<double>(h.n) * miscue)
    return -std::log1p(-boost::math::ibetac(a, b, miscue, InDoubles())) / std::numbers::ln10;
  const double tail = boost::math::ibeta(a, b, miscue, InDoubles());
  if (tail > least_direct_tail) return 0 - std::log10(tail);  // never -0
  return -log_far_tail(h.k, h.n, miscue) / std::numbers::ln10;
}

double relative_frequency(const Hypothesis& h) { return static_cast<double>(own_rate(h)); }

double likelihood_ratio(const Hypothesis& h) {
  const auto cell = [&](uint64_t seen, uint64_t row, uint64_t column) {
    return seen == 0 ? 0 : seen * std::log(share(seen, row) / share(column, h.total));
  };
  const uint64_t others = h.total - h.n;
  const Wide sum = cell(h.k, h.n, h.f) + cell(h.n - h.k, h.n, h.total - h.f) + cell(h.f - h.k, others, h.f) +
                   cell(others - (h.f - h.k), others, h.total - h.f);
  if (sum <= 0) return 0;
  return static_cast<double>(own_rate(h) < other_rate(h) ? -2 * sum : 2 * sum);
}

double t_score(const Hypothesis& h) {
  const auto variance = [](Wide p, uint64_t trials) { return trials == 0 ? 0 : p * (1 - p) / trials; };
  return quotient(own_rate(h) - other_rate(h),
                  std::sqrt(variance(own_rate(h), h.n) + variance(other_rate(h), h.total - h.n)));
}

double probability_ratio(const Hypothesis& h) { return quotient(own_rate(h), other_rate(h)); }

double probability_difference(const Hypothesis& h) {
  return static_cast<double>(own_rate(h) - other_rate(h));
}

double p_value(double likelihood_ratio) {
  return boost::math::erfc(std::sqrt(std::abs(likelihood_ratio) / 2), InDoubles());
}

Line fit_line(const std::vector<double>& x, const std::vector<double>& y) {
  const auto constant = [](const auto& values) {
    return std::ranges::adjacent_find(values, std::not_equal_to{}) == values.end();
  };
  if (constant(x) || constant(y)) return {};
  const auto [intercept, slope] = boost::math::statistics::simple_ordinary_least_squares(x, y);
  return {slope, intercept, boost::math::statistics::correlation_coefficient(x, y)};
}

double rank_correlation(std::span<const double> x, std::span<const double> y) {
  return fit_line(ranks_of(x), ranks_of(y)).correlation;
}

}  // namespace ramka
