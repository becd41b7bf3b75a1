#pragma once

#include "lexicon/counts.h"
#include "lexicon/gold.h"

namespace ramka {

class LearnedFilter {
 public:
  explicit LearnedFilter(const Counts& counts) : counts_(counts) {}
  LearnedFilter(const Counts& counts, const Gold&) : counts_(counts) {}
  [[nodiscard]] std::vector<proto::Entry> entries(const std::vector<const Counts::Verb*>& verbs) const;

 private:
  const Counts& counts_;
};

}  // namespace ramka
