#include "lexicon/learned/listing.h"

#include <algorithm>

#include "tally/sums/frame.h"

namespace ramka {
namespace {

bool has_general_places(const Gold& gold) {
  for (const auto& [verb, frames] : gold.verbs) {
    for (const std::string& frame : frames) {
      if (std::ranges::any_of(slots_of(frame), is_general_place)) return true;
    }
  }
  return false;
}

}  // namespace

std::set<std::string_view> places_spelled_out(const Counts& counts, const Gold& gold) {
  std::set<std::string_view> kinds;
  for (const Counts::Verb& verb : counts.verbs()) {
    for (const TableRow& slot : verb.slots) {
      if (slot.name == any_place) kinds.insert(place_kinds.begin(), place_kinds.end());
      if (is_general_place(slot.name)) kinds.insert(slot.name);
    }
  }
  if (!kinds.empty() && has_general_places(gold)) kinds.clear();
  return kinds;
}

Listing listing_of(const FrameSet& frames, const std::set<std::string_view>& spelled_out, SlotNames& names) {
  Listing listing;
  const auto add = [&](std::string_view frame, auto is_place) {
    std::vector<SlotId> slots;
    for (const auto slot : slots_of(frame))
      slots.push_back(is_place(slot) ? SlotId::place : names.intern(slot));
    listing.slots.insert(slots.begin(), slots.end());
    listing.frames.insert(set_of(std::move(slots)));
  };
  for (const std::string& frame : frames) {
    add(frame, is_general_place);
    if (spelled_out.empty()) continue;
    add(frame, [&](std::string_view slot) { return spelled_out.contains(place_realised_by(slot)); });
  }
  return listing;
}

}  // namespace ramka
