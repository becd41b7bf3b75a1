#pragma once

#include <functional>

#include "corpus/poliqarp_reader.h"
#include "corpus/words.h"

namespace ramka {

// Reads pieces of any format into sentences. It keeps only caches from one to the next.
class Reader {
 public:
  // Gives the bytes of the blob with a hash.
  using Blobs = std::function<std::string(const std::string&)>;

  // With `trees`, sentences have arcs, and those that cannot are left out.
  explicit Reader(bool trees = false, Blobs blobs = {}) : trees_(trees), blobs_(std::move(blobs)) {}
  // Throws Corrupt, possibly after a part of the piece has reached the sink.
  void read(const proto::Piece& piece, std::string_view bytes, Sink& sink);

 private:
  void read_text(const proto::Piece& piece, std::string_view text, Sink& sink);

  bool trees_;
  Blobs blobs_;
  Words words_;
  std::string dictionaries_;  // the hash behind poliqarp_
  std::optional<PoliqarpReader> poliqarp_;
};

}  // namespace ramka
