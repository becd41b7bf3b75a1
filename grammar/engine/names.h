#pragma once

#include <string>

#include "runtime/containers/interner.h"

namespace ramka {

enum class VerbId : uint32_t {};
enum class SlotNameId : uint32_t {};            // of a slot, a note, or a word that joins a verb
enum class FrameId : uint32_t { aside = ~0U };  // `aside` stands in for the frame of a clause that has none
enum class ReasonId : uint32_t {};              // why a clause was dropped

// These are the strings behind the ids of an Analysis. They only grow, so an id lasts as long as its Parser.
struct Names {
  // Every id that a Parser hands out fits in this many bits, so that two of them and a few flags make a key.
  static constexpr unsigned id_bits = 27;

  Interner<std::string, VerbId> verbs;
  Interner<std::string, SlotNameId> slots;
  Interner<std::string, FrameId> frames;
  Interner<std::string, ReasonId> reasons;
};

// Packs the ids of two names into a key for a KeyTable, which must not be 0.
template <typename High, typename Low>
constexpr uint64_t pair_key(High high, Low low) {
  static_assert(Names::id_bits < 32, "adding 1 to the high id must not overflow");
  return (uint64_t{number_of(high)} + 1) << 32U | number_of(low);
}

}  // namespace ramka
