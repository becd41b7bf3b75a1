#pragma once

#include <functional>

#include "lexicon/learned/profiles.h"

namespace ramka {

// A kind of place that a verb takes.
struct VerbPlace {
  std::string_view kind;     // a general slot, such as xp(locat)
  std::string realisations;  // the phrases that it was seen as, the commonest first, with spaces between
};

// Gives the kinds of place that stand out in a verb's uses. A kind that is all one preposition is no place in
// general, if `is_likely` says that the preposition is a frame in its own right: "tęsknić za".
std::vector<VerbPlace> places_of(const Profile& profile, const Profiles& profiles,
                                 const std::function<bool(SlotId)>& is_likely);

}  // namespace ramka
