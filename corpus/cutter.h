#pragma once

#include "input/stream.h"
#include "proto/messages.pb.h"
#include "tally/ranges.h"

namespace ramka {

// Cuts a text into pieces that can be read apart, with the same sentences wherever the cuts fall.
class Cutter {
 public:
  // `text` is unpacked, and at its start.
  Cutter(Stream& text, const proto::Layout& layout);

  // Describes the next piece and returns its bytes, which last until the next call. It is about `size` bytes
  // long and ends at `stop` at the latest, which must be a place where some earlier cut fell.
  std::string_view next(proto::Piece& piece, size_t size, uint64_t stop = end_of_file);
  // Where the next piece begins; end_of_file after the last.
  [[nodiscard]] uint64_t position() const { return next_.begin(); }

 private:
  bool fill(size_t size);
  [[nodiscard]] std::string_view unread() const { return {buffer_.data() + begin_, end_ - begin_}; }
  void pass(std::string_view bytes);

  Stream& text_;
  proto::Piece next_;
  std::string buffer_;
  size_t begin_ = 0;
  size_t end_ = 0;
  bool ended_ = false;
};

}  // namespace ramka
