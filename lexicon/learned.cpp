#include "lexicon/learned.h"

#include "lexicon/filter.h"
namespace ramka {
// Placeholder until the model is trained: relative frequency.
std::vector<proto::Entry> LearnedFilter::entries(const std::vector<const Counts::Verb*>& verbs) const {
  std::vector<proto::Entry> entries;
  for (const auto* verb : verbs) entries.push_back(Scorer(counts_, Filter::mle, 0).entry(*verb, 0.01));
  return entries;
}
}  // namespace ramka
