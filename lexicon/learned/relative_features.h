#pragma once

// What a verb's relatives say about one of its slots or frames.

#include <cmath>

#include "lexicon/learned/feature_row.h"
#include "lexicon/learned/profile.h"

namespace ramka {

// The names of each Profile::Group in features.
inline constexpr std::array<std::string_view, Profile::group_count> group_names{
    "partners", "partners_of_twin", "family", "prefix_mates", "neighbours"};

// What one relative says about a feature. With no confidence it says nothing.
struct Vote {
  float value = 0;
  float confidence = 0;
};

inline Vote sure_vote(bool yes) { return {.value = yes ? 1.0F : 0.0F, .confidence = 1}; }

// Gives the mean of what `vote_of` returns for each relative's profile, or `missing` if none says anything.
float mean_vote(const std::vector<Profile::Relative>& relatives, auto vote_of) {
  constexpr float steepness = 5;  // so that a few close relatives outweigh many distant ones
  float sum = 0;
  float weights = 0;
  for (const Profile::Relative& relative : relatives) {
    const Vote vote = vote_of(*relative.profile);
    if (vote.confidence == 0) continue;
    const float weight = vote.confidence * std::exp(steepness * relative.likeness);
    sum += weight * vote.value;
    weights += weight;
  }
  return share(sum, weights);
}

// Sets a feature for each group of relatives: the weighted share of their entries for which `holds` is true.
void describe_listings(std::string_view name, const Profile& profile, FeatureRow& row, auto holds) {
  const auto vote_of = [&](const Profile& other) {
    return other.listing ? sure_vote(holds(*other.listing)) : Vote();
  };
  for (size_t group = 0; group < Profile::group_count; ++group)
    row.set(name, group_names.at(group), mean_vote(profile.relatives.at(group), vote_of));
}

}  // namespace ramka
