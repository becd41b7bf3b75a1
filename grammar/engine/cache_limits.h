#pragma once

#include "grammar/engine/items.h"

namespace ramka {

// These limits decide how much a Parser remembers, and never what it finds. Tests lower them. They cannot be
// raised, since the widths of packed ids are derived from the defaults.
struct CacheLimits {
  // Before each batch, a parser forgets all its symbols and moves if together they weigh more than this.
  size_t weight = 1'500'000;
  // A slot's name is remembered only if its lemma is among this many first ones of its reading set.
  uint32_t lemma_ranks = 1024;
};

// These are the weights of what a parser remembers, roughly by the memory that each takes.
inline constexpr size_t lookup_weight = 1;  // an entry in one of an automaton's three tables
inline constexpr size_t recipe_weight = 4;
inline constexpr size_t symbol_weight = 8;
inline constexpr size_t prospect_weight = 16;

// Tells whether `bits` can hold every id of the things that have a weight. A batch begins with no more of
// them than the limit allows, and each of its items adds at most one to a table.
constexpr bool ids_fit(size_t weight, unsigned bits) {
  constexpr size_t made_at_start = 2;  // such as the edge's symbol, which a table has before the first item
  return CacheLimits().weight / weight + Items::most + made_at_start <= size_t{1} << bits;
}

}  // namespace ramka
