#pragma once

#include "lexicon/learned/feature_row.h"
#include "lexicon/learned/profiles.h"

namespace ramka {

// Gives the factor, at most 1, that brings a verb's counts down to the range that the trees were trained on.
float scale_of(const Profile& profile, const Profiles& profiles);

// Sets the features of the verb itself, with which the rows of both its slots and its frames begin.
void describe_verb(const Profile& profile, const Profiles& profiles, FeatureRow& row);

// Sets the verb's share of each of the model's signals.
void describe_signals(const Profile& profile, const Profiles& profiles, FeatureRow& row);

}  // namespace ramka
