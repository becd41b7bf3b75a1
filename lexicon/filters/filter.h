#pragma once

#include <array>
#include <optional>

#include "lexicon/counts/counts.h"
#include "lexicon/dictionaries/gold.h"
#include "lexicon/filters/statistics.h"

namespace ramka {

enum class Filter { learned, bmp, mle, t, difference, lr, ratio, none, bht, llr };

struct FilterInfo {
  Filter filter;
  std::string_view name;
  double cutoff;        // the default
  bool tunable;         // whether a gold dictionary may choose another
  bool self_contained;  // whether its score needs only the hypothesis
};

// The defaults are near those that tuning chooses on Polish text.
inline constexpr auto filters = std::to_array<FilterInfo>({
    {Filter::learned, "learned", 0.3, true, false},
    {Filter::bmp, "bmp", 2, true, true},
    {Filter::mle, "mle", 0.03, true, true},
    {Filter::t, "t", 1.5, true, true},
    {Filter::difference, "difference", 0.015, true, true},
    {Filter::lr, "lr", 10, true, true},
    {Filter::ratio, "ratio", 2, true, true},
    {Filter::none, "none", 0, false, true},
    {Filter::bht, "bht", 1.3010299956639813, false, false},  // p = 0.05
    {Filter::llr, "llr", 2.706, false, true},
});
inline constexpr double default_miscue = 0.01;

inline const FilterInfo& info(Filter filter) { return filters.at(static_cast<size_t>(filter)); }
// Throws a UsageError that lists the filters, if none has that name.
Filter filter_named(std::string_view name);
Filter default_filter(const proto::Settings& settings);
bool has_built_in_model(const proto::Settings& settings);

// Scores a hypothesis by a filter that is self-contained, or by `bht` with the frame's own miscue
// probability.
double score_of(Filter filter, const Hypothesis& hypothesis, double miscue);

// Scores the frames that a verb was seen with: every filter but `learned`.
class Scorer {
 public:
  Scorer(const Counts& counts, Filter filter, double miscue)
      : counts_(counts), filter_(filter), miscue_(miscue) {}
  // Korhonen's `bht`, which learns from a dictionary's entries for these verbs how many lack each frame.
  Scorer(const Counts& counts, const Gold& gold, const std::vector<std::string_view>& training,
         Inventory inventory);

  [[nodiscard]] double score(const Counts::Verb& verb, const TableRow& frame) const;
  // Gives the verb's frames that score at least `floor`, in no order and with no verdicts.
  [[nodiscard]] proto::Entry entry(const Counts::Verb& verb,
                                   double floor = -std::numeric_limits<double>::infinity()) const;

 private:
  const Counts& counts_;
  Filter filter_;
  double miscue_ = 0;
  Inventory inventory_ = Inventory::all;
  std::map<std::string, double, std::less<>> share_taking_;
};

// Gives each frame its verdict, and puts the best first.
void judge(proto::Entry& entry, double cutoff);

}  // namespace ramka
