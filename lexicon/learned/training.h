#pragma once

#include <memory>

#include "lexicon/learned/ensemble.h"
#include "lexicon/learned/features.h"

namespace ramka {

// All that scores the verbs of one corpus.
struct Learner {
  std::unique_ptr<const Features> features;
  Ensemble slot_trees;
  Ensemble frame_trees;
};

// Trains on a dictionary that will also be consulted. Both arguments must outlive the result. Throws an Error
// if they have too little in common.
Learner train_learner(const Counts& counts, const Gold& gold);

// Gives a model that needs no dictionary, trained on corpora of several sizes, the largest first.
proto::Model train_model(std::span<const Counts> corpora, const Gold& gold, const std::string& credit);

}  // namespace ramka
