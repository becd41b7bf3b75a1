#include "corpus/formats/vertical/vertical.h"

#include <absl/strings/ascii.h>

#include "corpus/formats/vertical/columns.h"
#include "corpus/lines/line_reader.h"

namespace ramka {
namespace {

// Whether the line is a start or end tag with this name, in any letter case.
bool is_tag(std::string_view line, std::string_view lower) {
  line.remove_prefix(line.starts_with("</") ? 2 : 1);
  const auto name = line.substr(0, std::ranges::find_if_not(line, absl::ascii_isalpha) - line.begin());
  return std::ranges::equal(name, lower, {}, absl::ascii_tolower);
}

class VerticalReader : public LineReader {
 public:
  VerticalReader(const Vertical& format, Batcher& batcher)
      : LineReader(format, batcher), columns_(batcher.layout().columns()) {}

 private:
  void take_segment(std::string_view line) override { add(line); }

  void take_other(LineKind kind, std::string_view line) override {
    if (kind == LineKind::other && bare(line).starts_with('<') && is_tag(bare(line), "g")) glue_next();
  }

  Word parse(std::string_view line) override {
    Words& words = batcher().words();
    std::array<std::string_view, VerticalColumns::most> columns;
    if (split_columns(bare(line), columns) < columns_.needed())
      throw BadText(proto::TOO_FEW_COLUMNS, excerpt(line));
    const auto text = columns[columns_.form];
    const auto tag = trim(columns[columns_.tag]);
    if (tag.empty() || tag == "_") return words.add(text, {});
    const TagId tag_id = words.vocabulary().add_polish_tag(tag);
    if (words.vocabulary().tag(tag_id).none() && to_lower(tag).ends_with("tag"))
      throw BadText(proto::HEADER_ROW, excerpt(line));
    return words.add(text, std::array{words.reading(text, columns[columns_.lemma], tag_id)});
  }

  VerticalColumns columns_;
};

}  // namespace

void Vertical::check(const proto::Settings& settings) const { VerticalColumns{settings.columns()}; }

LineKind Vertical::classify(std::string_view line) const {
  if (line.empty()) return LineKind::blank;
  if (contains(line, "\t")) return LineKind::segment;
  if (line.front() == '#') return LineKind::other;
  if (line.front() != '<' || line.back() != '>') return LineKind::segment;
  const bool closing = line[1] == '/';
  if (is_tag(line, "s"))
    return closing || line.ends_with("/>") ? LineKind::boundary : LineKind::sentence_start;
  if (is_tag(line, "doc") || is_tag(line, "text")) return closing ? LineKind::boundary : LineKind::document;
  return is_tag(line, "p") ? LineKind::boundary : LineKind::other;
}

void Vertical::read_text(std::string_view text, Batcher& batcher) const {
  const auto is_plain = [](char first) {
    return first != '<' && first != '#' && first != byte_order_mark.front() &&
           static_cast<uint8_t>(first) > ' ';
  };
  VerticalReader(*this, batcher).read(text, is_plain);
}

void add_vertical_formats(Formats& formats) { formats.push_back(std::make_unique<Vertical>()); }

}  // namespace ramka
