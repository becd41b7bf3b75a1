#include "corpus/lines.h"

#include <absl/strings/ascii.h>

#include <cstring>

#include "corpus/sentence.h"
#include "input/text.h"

namespace ramka {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_named(std::string_view name, std::string_view lower) {
  return std::ranges::equal(name, lower, {}, absl::ascii_tolower);
}

LineKind classify_vertical(std::string_view line) {
  if (line.empty()) return LineKind::blank;
  if (line.find('\t') != npos) return LineKind::segment;
  if (line.front() == '#') return LineKind::other;
  if (line.front() != '<' || line.back() != '>') return LineKind::segment;
  const bool closing = line[1] == '/';
  line.remove_prefix(closing ? 2 : 1);
  const auto name = line.substr(0, std::ranges::find_if_not(line, absl::ascii_isalpha) - line.begin());
  if (is_named(name, "s"))
    return closing || line.ends_with("/>") ? LineKind::boundary : LineKind::sentence_start;
  if (is_named(name, "g")) return LineKind::glue;
  if (is_named(name, "doc") || is_named(name, "text"))
    return closing ? LineKind::boundary : LineKind::document;
  return is_named(name, "p") ? LineKind::boundary : LineKind::other;
}

LineKind classify_conllu(std::string_view line) {
  if (line.empty()) return LineKind::blank;
  if (line.front() == '#')
    return trim(line.substr(1)).starts_with("newdoc") ? LineKind::document : LineKind::other;
  if (line.starts_with("1\t")) return LineKind::first_segment;
  const size_t digits = std::ranges::find_if_not(line, absl::ascii_isdigit) - line.begin();
  if (digits == 0 || digits == line.size()) return LineKind::segment;
  return line[digits] == '-' ? LineKind::range : line[digits] == '.' ? LineKind::other : LineKind::segment;
}

bool is_segment(LineKind kind) { return kind == LineKind::segment || kind == LineKind::first_segment; }

// For a text that is all one sentence.
size_t cut_at_sentence_limit(proto::Format format, std::string_view text) {
  std::string_view rest = text;
  for (size_t segments = 0; !rest.empty();) {
    if (is_segment(classify(format, take_line(rest))) && ++segments == sentence_limit)
      return text.size() - rest.size();
  }
  return 0;
}

}  // namespace

std::string_view bare(std::string_view line) {
  return trim(line.starts_with(byte_order_mark) ? line.substr(byte_order_mark.size()) : line);
}

LineKind classify(proto::Format format, std::string_view line) {
  return format == proto::CONLLU ? classify_conllu(bare(line)) : classify_vertical(bare(line));
}

size_t last_line_cut(proto::Format format, std::string_view text) {
  text = text.substr(0, text.rfind('\n') + 1);
  size_t blank = 0;           // ends a sentence unless an <s> is open
  bool before_first = false;  // among the lines that lead up to an id 1, where a range may be
  for (size_t end = text.size(); end > 0;) {
    const size_t begin = end < 2 ? 0 : text.rfind('\n', end - 2) + 1;
    const LineKind kind = classify(format, text.substr(begin, end - begin));
    if (kind == LineKind::blank && format == proto::CONLLU) return end;
    if (kind == LineKind::blank && blank == 0) blank = end;
    if (kind == LineKind::boundary || kind == LineKind::document) return std::max(blank, end);
    if (kind == LineKind::sentence_start) return begin > 0 ? begin : cut_at_sentence_limit(format, text);
    if (before_first && is_segment(kind)) return end;
    before_first = before_first || kind == LineKind::first_segment;
    end = begin;
  }
  return blank > 0 ? blank : cut_at_sentence_limit(format, text);
}

std::optional<std::string_view> last_document_line(proto::Format format, std::string_view text) {
  const char mark = format == proto::CONLLU ? '#' : '<';
  for (size_t end = text.size(); end > 0;) {
    const auto* found = static_cast<const char*>(memrchr(text.data(), mark, end));
    if (found == nullptr) break;
    end = found - text.data();
    const char next = end + 1 < text.size() ? absl::ascii_tolower(found[1]) : ' ';
    if (mark == '<' && next != 'd' && next != 't') continue;
    end = text.rfind('\n', end) + 1;
    std::string_view rest = text.substr(end);
    if (const auto line = take_line(rest); classify(format, line) == LineKind::document) return line;
  }
  return std::nullopt;
}

}  // namespace ramka
