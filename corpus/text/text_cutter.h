#pragma once

#include "corpus/text/text_format.h"
#include "input/packing/unpacked_stream.h"

namespace ramka {

// Unpacks a text, and cuts it where its format allows. Positions are in its unpacked bytes.
class TextCutter : public Cutter {
 public:
  TextCutter(const TextFormat& format, const proto::Layout& layout, Stream& stored);

  void next(proto::Piece& piece, Range gap, size_t size, std::string& payload) override;
  // Describes the piece that follows the last, and returns its bytes, which last until the next call. It ends
  // at `stop` at the latest.
  std::string_view cut(proto::Piece& piece, size_t size, uint64_t stop);

 private:
  [[nodiscard]] uint64_t position() const { return next_.begin(); }
  bool fill(size_t size);
  [[nodiscard]] std::string_view unread() const { return {buffer_.data() + begin_, end_ - begin_}; }
  void pass(std::string_view bytes);

  const TextFormat& format_;
  MeteredStream stored_;
  UnpackedStream text_;
  uint64_t weighed_ = 0;  // stored bytes that earlier pieces stand for
  proto::Piece next_;     // all that is known of it before it is cut
  std::string buffer_;
  size_t begin_ = 0;
  size_t end_ = 0;
  bool ended_ = false;
};

}  // namespace ramka
