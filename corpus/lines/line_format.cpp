#include "corpus/lines/line_format.h"

#include <absl/strings/ascii.h>

#include <cstring>

#include "corpus/text/given_name.h"

namespace ramka {
namespace {

bool is_segment(LineKind kind) {
  return kind == LineKind::segment || kind == LineKind::first_segment || kind == LineKind::last_segment;
}

}  // namespace

std::string_view LineFormat::with_indented(std::string_view line, std::string_view& text) {
  if (bare(line).empty()) return line;
  for (std::string_view rest = text; rest.starts_with('\t'); text = rest) {
    const std::string_view more = take_line(rest);
    if (bare(more).empty()) break;
    line = {line.data(), more.data() + more.size()};
  }
  return line;
}

// For a text that is all one sentence.
size_t LineFormat::cut_at_sentence_limit(std::string_view text) const {
  std::string_view rest = text;
  for (size_t segments = 0; !rest.empty();) {
    if (!is_segment(classify(bare(take_record(rest)))) || ++segments < sentence_limit) continue;
    const bool may_go_on = indented_ == Indented::continues && rest.empty();
    return may_go_on ? 0 : text.size() - rest.size();
  }
  return 0;
}

// Goes through the lines backwards.
size_t LineFormat::last_cut(std::string_view text) const {
  text = text.substr(0, text.rfind('\n') + 1);
  size_t blank = 0;           // the end of the last blank line
  bool before_first = false;  // among the lines that lead up to a first segment, and may belong to it
  bool before_other = false;  // the next segment is no last_segment
  for (size_t end = text.size(); end > 0;) {
    const size_t begin = end < 2 ? 0 : text.rfind('\n', end - 2) + 1;
    const LineKind kind = classify(bare(text.substr(begin, end - begin)));
    if (kind == LineKind::blank && blank == 0) blank = end;
    if (kind == LineKind::boundary || kind == LineKind::document) return std::max(blank, end);
    if (kind == LineKind::sentence_start) return begin > 0 ? begin : cut_at_sentence_limit(text);
    if (before_first && is_segment(kind)) return end;
    if (before_other && kind == LineKind::last_segment) return std::max(blank, end);
    if (is_segment(kind)) before_other = kind == LineKind::segment;
    before_first = before_first || kind == LineKind::first_segment;
    end = begin;
  }
  return blank > 0 ? blank : cut_at_sentence_limit(text);
}

std::optional<std::string_view> LineFormat::last_document(std::string_view text) const {
  for (size_t end = text.size(); end > 0 && hint_.mark != '\0';) {
    const auto* mark = static_cast<const char*>(memrchr(text.data(), hint_.mark, end));
    if (mark == nullptr) break;
    end = mark - text.data();
    const char next = end + 1 < text.size() ? absl::ascii_tolower(mark[1]) : ' ';
    if (!hint_.initials.empty() && std::ranges::count(hint_.initials, next) == 0) continue;
    end = text.rfind('\n', end) + 1;
    std::string_view rest = text.substr(end);
    if (const auto line = take_line(rest); classify(bare(line)) == LineKind::document) return line;
  }
  return std::nullopt;
}

std::string LineFormat::document_name(std::string_view start, const proto::Layout& layout,
                                      uint64_t line) const {
  start = bare(start);
  const std::string name = (start.starts_with('<') ? name_in_tag : name_in_comment)(start, layout.encoding());
  return name.empty() ? fmt::format("line {}", line) : name;
}

std::vector<std::string_view> first_rows(const Head& head, size_t most) {
  std::vector<std::string_view> rows;
  for (std::string_view rest = head.whole_lines(); !rest.empty() && rows.size() < most;) {
    const auto line = bare(take_line(rest));
    const bool is_markup = line.starts_with('#') || (line.starts_with('<') && line.ends_with('>'));
    if (!line.empty() && !line.starts_with("# ") && (!is_markup || contains(line, "\t")))
      rows.push_back(line);
  }
  return rows;
}

}  // namespace ramka
