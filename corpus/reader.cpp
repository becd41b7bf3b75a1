#include "corpus/reader.h"

#include "corpus/cutter.h"
#include "corpus/line_reader.h"
#include "corpus/markup.h"
#include "corpus/xml_reader.h"
#include "input/unpacked_stream.h"

namespace ramka {

void Reader::read(const proto::Piece& piece, std::string_view bytes, Sink& sink) {
  if (piece.layout().format() == proto::POLIQARP) {
    if (trees_) throw Error("{}", describe(fault_of(proto::NO_TREE)));
    if (!poliqarp_ || dictionaries_ != piece.dictionaries()) {
      poliqarp_.reset();
      poliqarp_.emplace(blobs_(piece.dictionaries()));
      dictionaries_ = piece.dictionaries();
    }
    poliqarp_->read(piece, bytes, sink);
  } else if (piece.layout().packed()) {
    constexpr size_t cache_sized = 256U << 10U;
    MemoryStream stored(bytes);
    UnpackedStream text(stored);
    proto::Piece part;
    for (Cutter cutter(text, piece.layout()); cutter.position() != end_of_file;) {
      const auto part_bytes = cutter.next(part, cache_sized);
      read_text(part, part_bytes, sink);
    }
  } else {
    read_text(piece, bytes, sink);
  }
}

void Reader::read_text(const proto::Piece& piece, std::string_view text, Sink& sink) {
  Batcher batcher(piece, text, words_, trees_, sink);
  is_xml(piece.layout().format()) ? read_xml(text, batcher) : read_lines(text, batcher);
}

}  // namespace ramka
