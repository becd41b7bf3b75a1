#pragma once

#include "corpus/formats/formats.h"

namespace ramka {

// Reads pieces of any format into sentences. It keeps only caches from one to the next.
class Reader {
 public:
  // With `trees`, sentences have arcs, and those that cannot are left out.
  explicit Reader(bool trees = false, FetchBlob fetch = {}) : state_{trees, std::move(fetch)} {}
  // Throws Corrupt, possibly after a part of the piece has reached the sink.
  void read(const proto::Piece& piece, std::string_view bytes, Sink& sink) {
    format_of(piece.layout()).read(piece, bytes, state_, sink);
  }

 private:
  ReadingState state_;
};

}  // namespace ramka
