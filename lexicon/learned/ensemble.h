#pragma once

#include "lexicon/learned/booster.h"
#include "lexicon/learned/profile.h"

namespace ramka {

// Rows of features with their right answers.
struct Examples {
  Matrix features;
  std::vector<float> labels;
  std::vector<size_t> folds;

  // Gives the next row that has none its answer, and the fold of the verb that it is about.
  void label(bool right, const Profile& profile);
};

// The trees of one model: a single booster, or one for each fold of the dictionary's verbs. One that is empty
// gives every row the chance 0.
class Ensemble {
 public:
  Ensemble() = default;
  explicit Ensemble(Booster booster) : boosters_{std::move(booster)} {}
  // Trains a booster for each fold on the examples of the others, or on all if there are no others.
  Ensemble(const Examples& examples, int rounds);

  // Gives a probability for each of a verb's rows. A verb of the dictionary gets the booster of its own fold;
  // any other gets the mean of all, unless it is rare.
  [[nodiscard]] std::vector<float> predict(const Matrix& features, const Profile& profile) const;

 private:
  std::vector<Booster> boosters_;
};

}  // namespace ramka
