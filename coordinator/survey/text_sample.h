#pragma once

#include <stop_token>

#include "corpus/reading/reader.h"
#include "proto/texts.pb.h"

namespace ramka {

// The beginning of a file's text, or all of it, as far as it tells copies.
struct TextSample {
  static constexpr uint64_t everything = std::numeric_limits<uint64_t>::max();

  proto::Prints prints;
  uint64_t segments = 0;
  proto::Checksums checksums;
  std::vector<proto::Checksums> within;  // of the sentences in each of the `unfinished` files' ranges
};

// Reads whole sentences until it has `depth` segments or the file ends. `unfinished` are the store's files
// that this one may go on with. Throws Corrupt.
TextSample sample_text(Cutter& cutter, Reader& reader, uint64_t depth,
                       std::span<const proto::Content* const> unfinished, const std::stop_token& stop);

}  // namespace ramka
