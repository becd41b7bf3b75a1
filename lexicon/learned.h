#pragma once

#include <memory>

#include "lexicon/counts.h"
#include "lexicon/gold.h"

namespace ramka {

// Gives each likely frame of a verb its probability of being in a dictionary: one model scores the verb's
// slots, and another their combinations, seen or not. The counts and the dictionary must outlive it.
class LearnedFilter {
 public:
  // With the built-in model.
  explicit LearnedFilter(const Counts& counts);
  // Trained on a dictionary, whose entries for related verbs it also consults. A verb of the dictionary is
  // scored by models that were not trained on it, and never by its own entry.
  LearnedFilter(const Counts& counts, const Gold& gold);

  // In no order, and with no verdicts.
  [[nodiscard]] std::vector<proto::Entry> entries(const std::vector<const Counts::Verb*>& verbs) const;

 private:
  struct Parts;
  std::shared_ptr<const Parts> parts_;
};

// A serialised Model that needs no dictionary, trained on corpora of several sizes, the largest first.
std::string train_model(std::span<const Counts> corpora, const Gold& gold, const std::string& credit);

}  // namespace ramka
