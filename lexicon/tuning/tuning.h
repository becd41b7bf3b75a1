#pragma once

#include "lexicon/learned/learned.h"
#include "lexicon/tuning/measure.h"

namespace ramka {

using Verbs = std::vector<const Counts::Verb*>;

// Cutoffs are tuned on verbs with this many observations, where there are enough of them.
inline constexpr uint64_t frequent = 100;

// Gives the dictionary's verbs that the corpus has, commonest first. Throws if there are none.
Verbs attested_verbs(const Counts& counts, const Gold& gold);
// Gives the frequent ones among verbs in that order, or, if those are very few, the commoner half.
Verbs frequent_among(const Verbs& verbs);

// A filter fitted to a dictionary: trained on all its entries, with its cutoffs tuned on some.
class FittedFilter {
 public:
  // With `miscue`, that of `bmp` is not tuned.
  FittedFilter(const Counts& counts, Filter filter, const Gold& gold, const Verbs& tuning,
               Inventory inventory, std::optional<double> miscue = {});

  [[nodiscard]] std::vector<proto::Entry> entries(const Verbs& verbs, Band band = Band::all) const;
  [[nodiscard]] double cutoff(Band band = Band::all) const {
    return settings_.at(static_cast<size_t>(band)).cutoff;
  }
  [[nodiscard]] double miscue(Band band = Band::all) const {
    return settings_.at(static_cast<size_t>(band)).miscue;
  }

 private:
  struct Setting {
    double cutoff = 0;
    double miscue = 0;
    double f = 0;
  };

  [[nodiscard]] std::vector<proto::Entry> scored(const Verbs& verbs, double miscue) const;

  const Counts& counts_;
  Filter filter_;
  std::optional<Scorer> korhonen_;
  std::optional<LearnedFilter> learned_;
  std::array<Setting, bands.size()> settings_;
};

}  // namespace ramka
