#pragma once

#include <fmt/core.h>

#include <functional>

#include "corpus/reading/reader.h"

namespace ramka {

// All that a reader hands to its sink, as lines of text that can be compared.
struct Transcript : Sink {
  void take(const Batch& batch) override {
    const Vocabulary& vocabulary = *batch.vocabulary;
    for (const Sentence& sentence : batch.sentences) {
      sentences +=
          fmt::format("{} in '{}' at {}:", sentence.position, batch.documents.at(sentence.document).name,
                      batch.documents.at(sentence.document).position);
      for (size_t i = sentence.begin; i < sentence.end; ++i) {
        const Segment segment = batch.segments.at(i);
        sentences += segment.glued && i > sentence.begin ? '+' : ' ';
        sentences += vocabulary.form(segment.form);
        for (const auto [lemma, tag] : vocabulary.set(segment.set))
          sentences +=
              fmt::format("/{}/{:x}", vocabulary.lemma(lemma), std::hash<Tag>()(vocabulary.tag(tag)));
        if (!batch.arcs.empty()) sentences += fmt::format("^{}", batch.arcs.at(i).head);
      }
      sentences += '\n';
    }
  }
  void leave_out(const proto::Fault& fault) override {
    problems += fmt::format("{}: {}\n", fault.line(), describe(fault));
  }
  [[nodiscard]] std::string text() const { return sentences + problems; }

  std::string sentences;
  std::string problems;
};

// Cuts `text` into pieces of the sizes that `next_size` asks for, and reads each.
inline std::string read_in_pieces(std::string_view text, const proto::Layout& layout, bool trees,
                                  const std::function<size_t()>& next_size) {
  Reader reader(trees);
  Transcript transcript;
  MemoryStream stream(text);
  proto::File file;
  *file.mutable_layout() = layout;
  const auto cutter = format_of(layout).cutter(file, stream);
  for (proto::Piece piece; piece.end() != end_of_file;) {
    std::string bytes;
    cutter->next(piece, {piece.end(), end_of_file}, next_size(), bytes);
    reader.read(piece, bytes, transcript);
  }
  return transcript.text();
}

inline std::string read_whole(std::string_view text, const proto::Layout& layout, bool trees) {
  return read_in_pieces(text, layout, trees, [&] { return text.size() + 1; });
}

}  // namespace ramka
