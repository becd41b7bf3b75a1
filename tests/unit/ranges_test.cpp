#include "tally/coverage/ranges.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace ramka {
namespace {

TEST(Ranges, AgreeWithABitPerPosition) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    Ranges ranges;
    std::vector<bool> covered(70);
    for (int step = 0; step < 12; ++step) {
      const auto begin = static_cast<ptrdiff_t>(random() % 60);
      const auto end = begin + 1 + static_cast<ptrdiff_t>(random() % 8);
      const Range range{static_cast<uint64_t>(begin), static_cast<uint64_t>(end)};
      const auto first = covered.begin() + begin;
      ASSERT_EQ(overlaps(ranges, range), std::count(first, covered.begin() + end, true) > 0);
      ASSERT_EQ(next_gap(ranges, range.begin).begin,
                std::find(first, covered.end(), false) - covered.begin());
      cover(ranges, range);
      std::fill(first, covered.begin() + end, true);
    }
    EXPECT_FALSE(is_whole(ranges));
    cover(ranges, {});
    EXPECT_TRUE(is_whole(ranges));
  }
}

}  // namespace
}  // namespace ramka
