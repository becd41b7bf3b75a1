#pragma once

#include "query/rows/sheet.h"
#include "query/source/judged.h"

namespace ramka {

struct ComparisonRequest {
  std::vector<std::string> verbs;  // all, if empty
  size_t limit = std::numeric_limits<size_t>::max();
};

struct GoldComparison {
  size_t added = 0;
  size_t confirmed = 0;
  size_t unattested = 0;
  size_t of_unlisted_verbs = 0;  // among those added
};

// Writes the frames that are `new` in the corpus, best first and with examples; those that are `confirmed`;
// and those of the dictionary that are `unattested`, with the reason. The limit is for each of the three.
GoldComparison compare_with_gold(const Source& source, const Judged& judged, const Gold& gold,
                                 Inventory inventory, const ComparisonRequest& request, Sheet& sheet);

// Writes the frames whose share of a verb's uses differs between two stores, the most significant first.
void compare_stores(const Counts& ours, const Counts& theirs, const ComparisonRequest& request, Sheet& sheet);

}  // namespace ramka
