#pragma once

#include "corpus/format/format.h"
#include "corpus/text/batcher.h"

namespace ramka {

// A format that is one stream of text, which can be cut between sentences.
class TextFormat : public Format {
 public:
  using Format::Format;

  // The last place in `text` where cutting changes no sentence, or 0. The text begins at such a place.
  [[nodiscard]] virtual size_t last_cut(std::string_view text) const = 0;
  // The last line or tag in `text` that begins a document.
  [[nodiscard]] virtual std::optional<std::string_view> last_document(std::string_view text) const = 0;
  // What to call the document that begins with `start`, on that line of its file.
  [[nodiscard]] virtual std::string document_name(std::string_view start, const proto::Layout& layout,
                                                  uint64_t line) const = 0;
  // Gives the batcher the words of one piece, and finishes it.
  virtual void read_text(std::string_view text, Batcher& batcher) const = 0;

  [[nodiscard]] std::unique_ptr<Cutter> cutter(const proto::File& file, Stream& stored) const final;
  void read(const proto::Piece& piece, std::string_view bytes, ReadingState& state, Sink& sink) const final;
};

}  // namespace ramka
