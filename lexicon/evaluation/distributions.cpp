#include "lexicon/evaluation/distributions.h"

#include <algorithm>
#include <cmath>

#include "lexicon/filters/statistics.h"
#include "lexicon/tuning/tuning.h"

namespace ramka {

Zipf fit_zipf(std::vector<TableRow> frames) {
  std::ranges::stable_sort(frames, std::greater{}, &TableRow::count);
  std::vector<double> ranks;
  std::vector<double> counts;
  for (const TableRow& frame : frames) {
    ranks.push_back(std::log(ranks.size() + 1));
    counts.push_back(std::log(frame.count()));
  }
  const Line line = fit_line(ranks, counts);
  double scale = std::exp(line.intercept);
  // Equal counts give no line, and are their own scale.
  if (line.slope == 0 && !frames.empty()) scale = static_cast<double>(frames.front().count());
  return {std::move(frames), 0 - line.slope, scale, line.correlation * line.correlation};
}

Correlations correlate(const Counts& counts) {
  std::vector<std::string_view> frames;
  std::vector<double> overall;
  for (const TableRow& frame : counts.frames()) {
    if (band_of(frame.count(), counts.total()) == Band::low) continue;
    frames.push_back(frame.name);
    overall.push_back(static_cast<double>(frame.count()));
  }
  const bool any_frequent =
      std::ranges::any_of(counts.verbs(), [](const auto& verb) { return verb.n >= frequent; });
  Correlations result{.frames = frames.size()};
  std::vector<double> own(frames.size());
  for (const Counts::Verb& verb : counts.verbs()) {
    if (verb.n < (any_frequent ? frequent : 1)) continue;
    std::ranges::transform(frames, own.begin(),
                           [&](auto frame) { return static_cast<double>(count_in(verb.frames, frame)); });
    result.verbs.push_back({&verb, rank_correlation(own, overall)});
    result.mean += result.verbs.back().correlation;
  }
  if (!result.verbs.empty()) result.mean /= static_cast<double>(result.verbs.size());
  return result;
}

}  // namespace ramka
