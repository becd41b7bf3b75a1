#pragma once

#include <memory>
#include <span>
#include <string_view>

namespace ramka {

// One decompression library, decoding one member (gzip, bzip2), frame (zstd) or stream (xz).
class Codec {
 public:
  Codec() = default;
  Codec(const Codec&) = delete;
  Codec& operator=(const Codec&) = delete;
  virtual ~Codec() = default;

  // Advances both spans; true when the member has ended and passed its check. Throws Corrupt.
  virtual bool decode(std::span<char>& input, std::span<char>& output) = 0;
};

inline constexpr size_t magic_size = 10;

// The codec for data that begins with `magic`, or null if it is not compressed.
std::unique_ptr<Codec> codec_for(std::string_view magic);

}  // namespace ramka
