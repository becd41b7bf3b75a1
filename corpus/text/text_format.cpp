#include "corpus/text/text_format.h"

#include "corpus/text/text_cutter.h"

namespace ramka {

std::unique_ptr<Cutter> TextFormat::cutter(const proto::File& file, Stream& stored) const {
  return std::make_unique<TextCutter>(*this, file.layout(), stored);
}

void TextFormat::read(const proto::Piece& piece, std::string_view bytes, ReadingState& state,
                      Sink& sink) const {
  const auto read_part = [&](const proto::Piece& part, std::string_view text) {
    Batcher batcher(part, text, state.words, state.trees, sink);
    read_text(text, batcher);
  };
  if (!piece.layout().packed()) return read_part(piece, bytes);
  constexpr size_t cache_sized = 256U << 10U;
  MemoryStream stored(bytes);
  TextCutter parts(*this, piece.layout(), stored);
  for (proto::Piece part; part.end() != end_of_file;) {
    const std::string_view text = parts.cut(part, cache_sized, end_of_file);
    read_part(part, text);
  }
}

}  // namespace ramka
