#pragma once

#include "corpus/text/text_format.h"

namespace ramka {

enum class LineKind {
  segment,
  first_segment,  // a segment that begins a sentence
  blank,          // ends a sentence, unless a sentence_start has opened that
  sentence_start,
  boundary,  // ends a sentence
  document,  // ends a sentence, and begins a document
  other,     // only its format makes anything of it
};

// A format with a line for each segment.
class LineFormat : public TextFormat {
 public:
  // A line that begins a document has `mark`, followed at once by one of `initials` if there are any. This
  // saves classifying all the others.
  struct DocumentHint {
    char mark;
    std::string_view initials;
  };

  LineFormat(std::string_view name, std::string_view title, DocumentHint hint)
      : TextFormat(name, title), hint_(hint) {}

  // The line is `bare`.
  [[nodiscard]] virtual LineKind classify(std::string_view line) const = 0;

  [[nodiscard]] size_t last_cut(std::string_view text) const final;
  [[nodiscard]] std::optional<std::string_view> last_document(std::string_view text) const final;
  [[nodiscard]] std::string document_name(std::string_view start, const proto::Layout& layout,
                                          uint64_t line) const final;

 private:
  [[nodiscard]] size_t cut_at_sentence_limit(std::string_view text) const;

  DocumentHint hint_;
};

// The first lines of a head that may be segments of some format: not empty, no tag and no comment.
std::vector<std::string_view> first_rows(const Head& head, size_t most);

// Fills `columns` and returns how many the line has.
template <size_t Count>
size_t split_columns(std::string_view line, std::array<std::string_view, Count>& columns) {
  size_t count = 0;
  const char* begin = line.data();
  for (const char& c : line) {
    if (c != '\t') continue;
    if (count < Count) columns[count] = {begin, &c};
    ++count;
    begin = &c + 1;
  }
  if (count < Count) columns[count] = {begin, line.data() + line.size()};
  return count + 1;
}

}  // namespace ramka
