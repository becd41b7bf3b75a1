#pragma once

#include "input/bytes/stream.h"
#include "input/packing/codec.h"

namespace ramka {

// The content of a stream that is plain or compressed with gzip, zstd, xz or bzip2, in one member or many.
// Reading throws Corrupt; data that merely stops early ends with `cut_off()`.
class UnpackedStream : public Stream {
 public:
  explicit UnpackedStream(Stream& source);
  size_t read(std::span<char> buffer) override;
  [[nodiscard]] bool cut_off() const override { return codec_ != nullptr || source_.cut_off(); }
  [[nodiscard]] bool packed() const { return packed_; }

 private:
  bool refill();
  bool start_member();

  Stream& source_;
  std::string buffer_;
  std::span<char> input_;  // the unread end of buffer_
  size_t refill_size_ = 4096;
  std::unique_ptr<Codec> codec_;  // null between members
  bool packed_ = false;
};

}  // namespace ramka
