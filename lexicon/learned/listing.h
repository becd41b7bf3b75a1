#pragma once

#include <absl/container/flat_hash_set.h>

#include "lexicon/counts/counts.h"
#include "lexicon/dictionaries/gold.h"
#include "lexicon/learned/slot_id.h"

namespace ramka {

// A verb's dictionary entry, with every kind of place as one slot.
struct Listing {
  absl::flat_hash_set<SlotId> slots;
  absl::flat_hash_set<SlotSet> frames;
};

// A dictionary with no general slots writes its places as phrases, which a grammar that names places itself
// does not give. This tells which kinds of place such a dictionary's phrases must then stand for.
std::set<std::string_view> places_spelled_out(const Counts& counts, const Gold& gold);

// A frame with a phrase of a kind that is `spelled_out` is listed twice: as it is, and with a place for the
// phrase.
Listing listing_of(const FrameSet& frames, const std::set<std::string_view>& spelled_out, SlotNames& names);

}  // namespace ramka
