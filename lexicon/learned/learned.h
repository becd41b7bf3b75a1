#pragma once

#include <memory>

#include "lexicon/counts/counts.h"
#include "lexicon/dictionaries/gold.h"

namespace ramka {

namespace proto {
class Model;
}
struct Learner;

// Gives each likely frame of a verb its probability of being in a dictionary: one model scores the verb's
// slots, and another their combinations, seen or not. The counts and the dictionary must outlive it.
class LearnedFilter {
 public:
  // Uses the built-in model.
  explicit LearnedFilter(const Counts& counts);
  // Uses a model from `train_model`. Throws an Error if that was trained on other features.
  LearnedFilter(const Counts& counts, const proto::Model& model);
  // Trains on a dictionary, whose entries for related verbs it also consults. A verb of the dictionary is
  // scored by trees that had none of its slots or frames as examples. Its entry is not kept from them
  // altogether: it counts in the priors, and in the features of its relatives.
  LearnedFilter(const Counts& counts, const Gold& gold);

  // Gives an entry for each verb, whose frames are in no order and have no verdicts.
  [[nodiscard]] std::vector<proto::Entry> entries(const std::vector<const Counts::Verb*>& verbs) const;

 private:
  std::shared_ptr<const Learner> learner_;
};

}  // namespace ramka
