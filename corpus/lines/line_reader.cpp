#include "corpus/lines/line_reader.h"

namespace ramka {

void LineReader::take(LineKind kind, std::string_view line) {
  switch (kind) {
    case LineKind::first_segment: end_sentence(); [[fallthrough]];
    case LineKind::segment:
      take_segment(line);
      if (++segments_ == sentence_limit) end_sentence();
      return;
    case LineKind::blank:
      if (!in_sentence_) end_sentence();
      break;
    case LineKind::sentence_start:
      end_sentence();
      in_sentence_ = true;
      break;
    case LineKind::boundary: end_sentence(); break;
    case LineKind::document:
      end_sentence();
      batcher_.start_document(format_.document_name(line, batcher_.layout(), batcher_.line_of(line.data())),
                              line.data());
      break;
    case LineKind::other: break;
  }
  take_other(kind, line);
}

void LineReader::resolve() {
  const auto parse_new = [this](std::string_view source) { return parse(source); };
  for (const Pending& word : pending_) {
    try {
      batcher_.add(batcher_.words().find(word.key, word.source, parse_new), word.glued, word.source);
    } catch (const BadText& fault) {
      batcher_.reject(fault, word.source.data());
      break;
    }
  }
  pending_.clear();
}

void LineReader::end_sentence() {
  resolve();
  batcher_.end_sentence();
  segments_ = 0;
  in_sentence_ = false;
}

void LineReader::finish() {
  const bool unclosed = in_sentence_ && segments_ > 0 && !batcher_.layout().root().empty();
  resolve();
  batcher_.finish(unclosed && batcher_.ends_file());
}

}  // namespace ramka
