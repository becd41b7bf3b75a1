#include "tally/coverage/ranges.h"

#include <algorithm>
#include <vector>

namespace ramka {

Range next_gap(const Ranges& ranges, uint64_t position) {
  auto bound = std::upper_bound(ranges.begin(), ranges.end(), position);
  if ((bound - ranges.begin()) % 2 == 1) position = *bound++;
  return {position, bound == ranges.end() ? end_of_file : *bound};
}

bool overlaps(const Ranges& ranges, Range range) {
  const Range gap = next_gap(ranges, range.begin);
  return gap.begin != range.begin || gap.end < range.end;
}

void cover(Ranges& ranges, Range range) {
  const auto first = std::lower_bound(ranges.begin(), ranges.end(), range.begin);
  const auto last = std::upper_bound(ranges.begin(), ranges.end(), range.end);
  std::vector<uint64_t> bounds(ranges.begin(), first);
  if ((first - ranges.begin()) % 2 == 0) bounds.push_back(range.begin);
  if ((last - ranges.begin()) % 2 == 0) bounds.push_back(range.end);
  bounds.insert(bounds.end(), last, ranges.end());
  ranges.Assign(bounds.begin(), bounds.end());
}

}  // namespace ramka
