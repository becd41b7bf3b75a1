#pragma once

#include "corpus/text/text_format.h"

namespace ramka {

enum class LineKind {
  segment,
  first_segment,  // a segment that begins a sentence
  last_segment,   // one that ends it, unless another such follows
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
  // saves classifying all the others. A format without documents has no mark.
  struct DocumentHint {
    char mark;
    std::string_view initials;
  };

  // Whether an indented line belongs to the segment above it.
  enum class Indented { alone, continues };

  LineFormat(std::string_view name, std::string_view title, DocumentHint hint,
             Indented indented = Indented::alone)
      : TextFormat(name, title), hint_(hint), indented_(indented) {}

  // Removes the first line from `text`, with any that continue it, and returns them without the last line
  // feed.
  std::string_view take_record(std::string_view& text) const {
    const std::string_view line = take_line(text);
    return indented_ == Indented::alone ? line : with_indented(line, text);
  }

  // The line is `bare`.
  [[nodiscard]] virtual LineKind classify(std::string_view line) const = 0;

  [[nodiscard]] size_t last_cut(std::string_view text) const final;
  [[nodiscard]] std::optional<std::string_view> last_document(std::string_view text) const final;
  [[nodiscard]] std::string document_name(std::string_view start, const proto::Layout& layout,
                                          uint64_t line) const final;

 private:
  [[nodiscard]] size_t cut_at_sentence_limit(std::string_view text) const;

  static std::string_view with_indented(std::string_view line, std::string_view& text);

  DocumentHint hint_;
  Indented indented_;
};

// The first lines of a head that may be segments of some format: not empty, no tag and no comment.
std::vector<std::string_view> first_rows(const Head& head, size_t most);

// Fills `columns` and returns how many the line has.
inline size_t split_columns(std::string_view line, std::span<std::string_view> columns) {
  size_t count = 0;
  const char* begin = line.data();
  for (const char& c : line) {
    if (c != '\t') continue;
    if (count < columns.size()) columns[count] = {begin, &c};
    ++count;
    begin = &c + 1;
  }
  if (count < columns.size()) columns[count] = {begin, line.data() + line.size()};
  return count + 1;
}

}  // namespace ramka
