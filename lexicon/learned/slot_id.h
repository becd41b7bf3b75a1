#pragma once

#include <absl/container/flat_hash_map.h>

#include <string>
#include <vector>

#include "runtime/containers/interner.h"

namespace ramka {

// The number of a slot or a note within one SlotNames.
enum class SlotId : uint32_t {
  place = 0,  // any phrase that can realise a place or a direction; it comes first in a SlotSet
  unknown = ~uint32_t{0},
};

// A frame, as its slots in ascending order.
using SlotSet = std::vector<SlotId>;

// Gives a slot's index in a vector that has an element for each slot.
constexpr size_t index_of(SlotId slot) { return static_cast<size_t>(slot); }

// Puts slots in ascending order, without repeats.
SlotSet set_of(std::vector<SlotId> slots);

// Numbers slots and notes in the order in which they are first met.
class SlotNames {
 public:
  SlotNames();

  SlotId intern(std::string_view name);
  // Gives `unknown` for a name that was never interned.
  [[nodiscard]] SlotId id(std::string_view name) const;
  [[nodiscard]] const std::string& name(SlotId slot) const { return names_[index_of(slot)]; }
  [[nodiscard]] size_t size() const { return names_.size(); }

 private:
  Interner<std::string> names_;
  absl::flat_hash_map<std::string_view, SlotId> ids_;  // unlike the interner, it needs no string to be made
};

}  // namespace ramka
