#pragma once

#include <cstdint>

namespace ramka {

// The evidence that a verb takes a frame: k clauses have both, n the verb, f the frame, and there are `total`
// in all.
struct Hypothesis {
  uint64_t k = 0;
  uint64_t n = 0;
  uint64_t f = 0;
  uint64_t total = 0;
};

}  // namespace ramka
