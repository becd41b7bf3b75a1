#pragma once

// The structure of the formats with a segment per line: vertical and CoNLL-U.

#include <optional>
#include <string>
#include <string_view>

#include "proto/manifest.pb.h"

namespace ramka {

enum class LineKind {
  segment,
  first_segment,  // CoNLL-U's id 1
  range,          // CoNLL-U's "1-3"
  blank,
  sentence_start,
  boundary,  // any other tag that ends a sentence
  document,
  glue,
  other,
};

// Removes the first line from `text` and returns it without its line feed.
inline std::string_view take_line(std::string_view& text) {
  const auto line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

// Without outer white space or a byte order mark.
std::string_view bare(std::string_view line);
LineKind classify(proto::Format format, std::string_view line);

// The last place in `text` where cutting changes no sentence, or 0. The text begins at such a place.
size_t last_line_cut(proto::Format format, std::string_view text);
std::optional<std::string_view> last_document_line(proto::Format format, std::string_view text);

}  // namespace ramka
