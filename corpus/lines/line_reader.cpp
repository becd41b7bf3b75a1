#include "corpus/lines/line_reader.h"

namespace ramka {

void LineReader::take(LineKind kind, std::string_view line) {
  switch (kind) {
    case LineKind::first_segment:
    case LineKind::segment:
    case LineKind::last_segment:
      if (kind == LineKind::first_segment || (ending_ && kind == LineKind::segment)) end_sentence();
      take_segment(line);
      ending_ = kind == LineKind::last_segment;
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

void LineReader::extend(std::string_view more) {
  if (pending_.empty()) return;
  const Pending last = pending_.back();
  const std::string_view source(last.source.data(), more.data() + more.size());
  if (source.size() > text_limit) return batcher_.reject(BadText(proto::LONG_TEXT), source.data());
  pending_.back() = {source, batcher_.words().key_of(source), last.glued};
}

void LineReader::split_sentence() {
  resolve();
  batcher_.end_sentence();
}

void LineReader::end_sentence() {
  split_sentence();
  segments_ = 0;
  in_sentence_ = ending_ = false;
}

void LineReader::finish() {
  const bool unclosed = in_sentence_ && segments_ > 0 && !batcher_.layout().root().empty();
  resolve();
  batcher_.finish(unclosed && batcher_.ends_file());
}

}  // namespace ramka
