#pragma once

#include <cstdint>
#include <limits>

#include "proto/manifest.pb.h"

namespace ramka {

// A file's last piece ends here, so that nobody needs to know its unpacked length.
inline constexpr uint64_t end_of_file = std::numeric_limits<uint64_t>::max();

struct Range {
  uint64_t begin = 0;
  uint64_t end = end_of_file;
};

// The parts of one file that are counted: the ascending bounds of disjoint ranges that do not touch.
using Ranges = google::protobuf::RepeatedField<uint64_t>;

bool overlaps(const Ranges& ranges, Range range);
void cover(Ranges& ranges, Range range);
// The first uncovered range at or after `position`; it begins at end_of_file if there is none.
Range next_gap(const Ranges& ranges, uint64_t position);
inline bool is_whole(const Ranges& ranges) { return next_gap(ranges, 0).begin == end_of_file; }

}  // namespace ramka
