#pragma once

#include <string>

#include "tally/sums/table.h"

namespace ramka {

struct VerbCount {
  std::string verb;
  uint64_t n = 0;
};

// The verbs that someone who typed this may mean, whatever the letter case and diacritics: the same word,
// then those that begin so, then those a letter or two away; the commonest first within each.
std::vector<VerbCount> search_verbs(std::span<const TableRow> verb_totals, std::string_view typed,
                                    size_t limit);

}  // namespace ramka
