#include "lexicon/slots/slots.h"

#include <algorithm>
#include <functional>
#include <vector>

#include "input/text/text.h"
#include "polish/places.h"
#include "runtime/errors/error.h"
#include "tally/sums/frame.h"

namespace ramka {

Inventory inventory_named(std::string_view name) {
  if (name == "nominal") return Inventory::nominal;
  if (name == "all") return Inventory::all;
  throw UsageError("the slots are nominal or all, not '{}'", excerpt(name));
}

bool is_in(Inventory inventory, std::string_view slot) {
  const auto kind = slot.substr(0, slot.find('('));
  if (inventory == Inventory::full || kind == "np" || kind == "prepnp") return true;
  if (inventory == Inventory::nominal) return false;
  return kind == "comprepnp" || kind == "prepadjp" || kind == "infp" || kind == "cp";
}

std::string project(std::string_view frame, Inventory inventory) {
  auto slots = slots_of(frame);
  const size_t dropped = std::erase_if(slots, [&](std::string_view slot) { return !is_in(inventory, slot); });
  return dropped == 0 ? std::string(frame) : frame_of(slots);
}

bool is_general_place(std::string_view slot) {
  return slot == any_place || std::ranges::find(place_kinds, slot) != place_kinds.end();
}

std::string_view place_realised_by(std::string_view slot) {
  return is_general_place(slot) ? slot : polish_place_of(slot);
}

bool instantiates(std::string_view observed, std::string_view frame) {
  if (frame == empty_frame) return observed == empty_frame;
  auto present = slots_of(observed);
  auto wanted = slots_of(frame);
  std::stable_partition(wanted.begin(), wanted.end(), std::not_fn(is_general_place));
  return std::ranges::all_of(wanted, [&](std::string_view slot) {
    const auto found = std::ranges::find_if(present, [&](std::string_view seen) {
      if (!is_general_place(slot)) return seen == slot;
      return slot == any_place ? !place_realised_by(seen).empty() : place_realised_by(seen) == slot;
    });
    if (found == present.end()) return false;
    present.erase(found);
    return true;
  });
}

}  // namespace ramka
