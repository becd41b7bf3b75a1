#include "corpus/formats/vertical/vertical.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include "corpus/formats/vertical/columns.h"
#include "corpus/lines/line_reader.h"
#include "corpus/text/entities.h"

namespace ramka {
namespace {

// Whether the line is a start or end tag with this name, in any letter case.
bool is_tag(std::string_view line, std::string_view lower) {
  line.remove_prefix(line.starts_with("</") ? 2 : 1);
  const auto name = line.substr(0, std::ranges::find_if_not(line, absl::ascii_isalpha) - line.begin());
  return std::ranges::equal(name, lower, {}, absl::ascii_tolower);
}

// TreeTagger's tag for the mark that ends a sentence.
constexpr std::string_view final_tag = "SENT";

// So that no other line needs to be searched for that tag. The last byte begins "…".
bool may_end_sentence(char first) {
  return first == '.' || first == '?' || first == '!' || first == ';' || first == ':' || first == '\xE2';
}

bool has_final_tag(std::string_view line) {
  const size_t at = line.find(final_tag);
  if (at == std::string_view::npos) return false;
  return line[at - 1] == '\t' && line.substr(at, line.find('\t', at) - at) == final_tag;
}

class VerticalReader : public LineReader {
 public:
  VerticalReader(const Vertical& format, Batcher& batcher)
      : LineReader(format, batcher), columns_(batcher.layout().columns()) {}

 private:
  // The columns after UD's features tell of the tree, and would make nearly every line a new word.
  void take_segment(std::string_view line) override {
    if (!columns_.feats) return add(line);
    const auto needed = std::span(cells_).first(columns_.needed());
    add(split_columns(line, needed) > needed.size()
            ? std::string_view(line.data(), needed.back().data() + needed.back().size() + 1)
            : line);
  }

  void take_other(LineKind kind, std::string_view line) override {
    if (kind == LineKind::other && bare(line).starts_with('<') && is_tag(bare(line), "g")) glue_next();
  }

  Word parse(std::string_view line) override {
    Words& words = batcher().words();
    // A last cell may be empty.
    const auto cells = line.substr(bare(line).data() - line.data());
    if (split_columns(columns_.feats ? cells : bare(line), cells_) < columns_.needed())
      throw BadText(proto::TOO_FEW_COLUMNS, excerpt(line));
    const std::string form = without_entities(cells_[columns_.form]);
    const auto tag = trim(cells_[columns_.tag]);
    if (tag.empty() || tag == "_") return words.add(form, {});
    const std::string lemma = without_entities(trim(cells_[columns_.lemma]));
    // TreeTagger puts a bar between lemmas that it cannot choose from.
    const bool is_choice = contains(lemma, "|") && !contains(form, "|");
    std::vector<Reading> readings;
    for (const auto one : is_choice ? split(lemma, '|') : std::vector<std::string_view>{lemma})
      readings.push_back(reading_of(form, columns_.is_lempos ? lemma_in_lempos(one) : one, tag));
    if (words.vocabulary().tag(readings.front().tag).none() && to_lower(tag).ends_with("tag"))
      throw BadText(proto::HEADER_ROW, excerpt(line));
    return words.add(form, readings);
  }

  Reading reading_of(std::string_view form, std::string_view lemma, std::string_view tag) {
    Words& words = batcher().words();
    if (lemma == unknown_lemma) lemma = no_lemma;
    if (columns_.feats)
      return words.reading(form, lemma, "_", tag,
                           absl::StrReplaceAll(std::string(trim(cells_[*columns_.feats])), {{" ", "|"}}));
    return words.reading(form, lemma, words.vocabulary().add_polish_tag(tag == final_tag ? "interp" : tag));
  }

  VerticalColumns columns_;
  std::array<std::string_view, VerticalColumns::most> cells_;
};

}  // namespace

void Vertical::check(const proto::Settings& settings) const { VerticalColumns{settings.columns()}; }

LineKind Vertical::classify(std::string_view line) const {
  if (line.empty()) return LineKind::blank;
  if (contains(line, "\t"))
    return may_end_sentence(line.front()) && has_final_tag(line) ? LineKind::last_segment : LineKind::segment;
  if (line.front() == '#') return LineKind::other;
  if (line.front() != '<' || line.back() != '>') return LineKind::segment;
  const bool closing = line[1] == '/';
  if (is_tag(line, "s"))
    return closing || line.ends_with("/>") ? LineKind::boundary : LineKind::sentence_start;
  if (is_tag(line, "doc") || is_tag(line, "text") || is_tag(line, "speech"))
    return closing ? LineKind::boundary : LineKind::document;
  return is_tag(line, "p") ? LineKind::boundary : LineKind::other;
}

void Vertical::read_text(std::string_view text, Batcher& batcher) const {
  const auto is_plain = [](char first) {
    return first != '<' && !may_end_sentence(first) && first != '#' && first != byte_order_mark.front() &&
           static_cast<uint8_t>(first) > ' ';
  };
  VerticalReader(*this, batcher).read(text, is_plain);
}

void add_vertical_formats(Formats& formats) { formats.push_back(std::make_unique<Vertical>()); }

}  // namespace ramka
