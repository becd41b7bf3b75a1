#pragma once

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstdint>
#include <random>
#include <string>
#include <string_view>

namespace ramka {

inline uint64_t hash64(std::string_view bytes, uint64_t seed = 0) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

// The same on every machine, since samples are chosen by it.
inline uint64_t hash64(uint64_t value, uint64_t seed) {
  value = (value ^ seed) * 0x9E3779B97F4A7C15U;
  value = (value ^ (value >> 32U)) * 0xD6E8FEB86659FD93U;
  return value ^ (value >> 32U);
}

inline uint64_t random_id() {
  std::random_device device;
  return uint64_t{device()} << 32U | device() | 1U;
}

// The 128-bit hash that identifies a file or a blob.
class Digest {
 public:
  Digest() { XXH3_128bits_reset(&state_); }
  Digest& add(std::string_view bytes) {
    XXH3_128bits_update(&state_, bytes.data(), bytes.size());
    return *this;
  }
  [[nodiscard]] std::string bytes() const {
    XXH128_canonical_t canonical;
    XXH128_canonicalFromHash(&canonical, XXH3_128bits_digest(&state_));
    return {std::begin(canonical.digest), std::end(canonical.digest)};
  }

 private:
  XXH3_state_t state_{};
};

}  // namespace ramka
