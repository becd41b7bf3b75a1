#pragma once

#include "grammar/engine/symbol.h"

namespace ramka {

// A recipe says how to make the symbol of a phrase from those of its head and its namer, the item marked '@'.
// The default one copies an item that is in no phrase.
struct Recipe {
  AtomId head = AtomId::none;   // the atom that matched the head
  AtomId namer = AtomId::none;  // and the one that matched the namer, if there is one
  Inflections agreed = all_inflections();

  // Gives the head's readings, narrowed by its test and by agreement, and relabelled. `all_labels` has the
  // facts of every label in the grammar.
  [[nodiscard]] Symbol make(const Stage& stage, const Facts& all_labels, const Symbol& head_symbol,
                            const Symbol& namer_symbol) const;
  [[nodiscard]] bool copies() const { return head == AtomId::none; }

  bool operator==(const Recipe&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const Recipe& self) {
    return Hash::combine(std::move(hash), self.head, self.namer, self.agreed);
  }
};

enum class RecipeId : uint32_t { copy = 0 };

}  // namespace ramka
