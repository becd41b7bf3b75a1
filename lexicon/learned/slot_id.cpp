#include "lexicon/learned/slot_id.h"

#include <algorithm>

#include "lexicon/slots/slots.h"

namespace ramka {

SlotSet set_of(std::vector<SlotId> slots) {
  std::ranges::sort(slots);
  slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
  return slots;
}

SlotNames::SlotNames() { intern(any_place); }

SlotId SlotNames::intern(std::string_view name) {
  if (const SlotId known = id(name); known != SlotId::unknown) return known;
  const uint32_t added = names_.id_of(std::string(name));
  return ids_[names_[added]] = static_cast<SlotId>(added);
}

SlotId SlotNames::id(std::string_view name) const {
  const auto known = ids_.find(name);
  return known == ids_.end() ? SlotId::unknown : known->second;
}

}  // namespace ramka
