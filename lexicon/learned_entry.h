#pragma once

#include "lexicon/profiles.h"

namespace ramka {

// A verb's entry from its frames' probabilities, with the one slot for places told apart by kind.
proto::Entry entry_of(const Profile& profile, const Profiles& profiles, const std::vector<SlotSet>& frames,
                      const std::vector<float>& chances);

}  // namespace ramka
