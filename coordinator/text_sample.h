#pragma once

#include "corpus/poliqarp_files.h"
#include "corpus/reader.h"
#include "input/stream.h"
#include "proto/texts.pb.h"

namespace ramka {

// The beginning of a file's text, or all of it, as far as it tells copies.
struct TextSample {
  static constexpr uint64_t everything = std::numeric_limits<uint64_t>::max();

  proto::Prints prints;
  uint64_t segments = 0;
  proto::Checksums checksums;
  std::vector<proto::Checksums> within;  // of the sentences in each of the sampler's `unfinished` ranges
};

// Reads whole sentences until it has `depth` segments or the file ends. Both calls throw Corrupt.
class TextSampler {
 public:
  // `unfinished` are the store's files that a new one may go on with.
  TextSampler(Reader& reader, std::span<const proto::Content* const> unfinished)
      : reader_(reader), unfinished_(unfinished) {}

  // `text` is unpacked, and at its start.
  TextSample sample(Stream& text, const proto::Layout& layout, uint64_t depth);
  TextSample sample(const PoliqarpFiles& files, uint64_t depth, const std::stop_token& stop);

 private:
  Reader& reader_;
  std::span<const proto::Content* const> unfinished_;
};

}  // namespace ramka
