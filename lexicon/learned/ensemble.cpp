#include "lexicon/learned/ensemble.h"

#include <algorithm>

#include "runtime/containers/hash.h"
#include "runtime/threads/parallel.h"

namespace ramka {
namespace {

// More folds would show each booster more of the dictionary, but each is one more to train.
constexpr size_t fold_count = 4;
// Most verbs are rarer than this, and their scores are too rough to be worth asking every booster.
constexpr float least_uses_for_mean = 20;

// Aspect partners share a fold, since their entries are much alike.
size_t fold_of(const Profile& profile) { return hash64(profile.kinship.stem) % fold_count; }

Booster trained_without(size_t fold, const Examples& examples, int rounds) {
  const bool only_fold = std::ranges::count(examples.folds, fold) == std::ssize(examples.folds);
  Matrix features;
  std::vector<float> labels;
  for (size_t i = 0; i < examples.labels.size(); ++i) {
    if (examples.folds[i] == fold && !only_fold) continue;
    features.add_row(examples.features.row(i));
    labels.push_back(examples.labels[i]);
  }
  return {features, labels, rounds, static_cast<int>(fold)};
}

}  // namespace

void Examples::label(bool right, const Profile& profile) {
  labels.push_back(right ? 1 : 0);
  folds.push_back(fold_of(profile));
}

Ensemble::Ensemble(const Examples& examples, int rounds) {
  std::array<std::optional<Booster>, fold_count> trained;
  in_parallel(fold_count, [&](size_t fold, size_t /*thread*/) {
    trained.at(fold) = trained_without(fold, examples, rounds);
  });
  for (const auto& booster : trained) boosters_.push_back(*booster);
}

std::vector<float> Ensemble::predict(const Matrix& features, const Profile& profile) const {
  if (boosters_.size() == fold_count && (profile.listing || profile.n < least_uses_for_mean))
    return boosters_[fold_of(profile)].predict(features);
  std::vector<float> mean(features.rows);
  for (const Booster& booster : boosters_) {
    const std::vector<float> chances = booster.predict(features);
    for (size_t i = 0; i < mean.size(); ++i) mean[i] += chances[i] / static_cast<float>(boosters_.size());
  }
  return mean;
}

}  // namespace ramka
