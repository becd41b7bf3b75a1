#pragma once

#include "lexicon/profiles.h"

namespace ramka {

// The table of Model.priors, over the dictionary's verbs that the corpus has.
proto::Table count_priors(const Profiles& profiles);

}  // namespace ramka
