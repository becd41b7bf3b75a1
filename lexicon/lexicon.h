#pragma once

#include "lexicon/filters/filter.h"

namespace ramka {

// What a user asks of a filter. All that is absent takes its default, or is tuned if there is a dictionary.
struct FilterRequest {
  std::optional<Filter> filter;
  std::optional<double> cutoff;
  std::optional<double> miscue;
  const Gold* gold = nullptr;
  Inventory inventory = Inventory::nominal;  // that tuning looks at

  // Throws UsageError if it needs a dictionary and has none, or has a miscue probability that it cannot use.
  [[nodiscard]] Filter filter_for(const proto::Settings& settings) const;
  // Equal for requests that give the same lexicon from the same counts.
  [[nodiscard]] std::string recipe(const proto::Settings& settings) const;
};

struct Lexicon {
  proto::Filtering filtering;
  std::vector<proto::Entry> entries;  // in bytewise order of verb
};

// Whether entries have all their scored frames, or may lack those that are rejected.
enum class Keep { all, accepted };

// A filter that is tuned or trained, and `learned`, need the counts of all verbs.
Lexicon make_lexicon(const Counts& counts, const FilterRequest& request, Keep keep);

}  // namespace ramka
