#pragma once

#include "lexicon/learned/profiles.h"

namespace ramka {

// Makes a verb's entry from its frames and the chance of each. A frame with the one slot for places is given
// once for each kind of place that the verb takes.
proto::Entry entry_of(const Profile& profile, const Profiles& profiles, const std::vector<SlotSet>& frames,
                      const std::vector<float>& chances);

}  // namespace ramka
