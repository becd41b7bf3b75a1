// CoNLL-U, the format of Universal Dependencies: ten columns, and a blank line after each sentence.

#include <absl/strings/ascii.h>

#include <array>
#include <charconv>

#include "corpus/lines/line_reader.h"

namespace ramka {
namespace {

enum Column { id, form, lemma, upos, xpos, feats, head, deprel, deps, misc, column_count };
using Columns = std::array<std::string_view, column_count>;

bool parse_number(std::string_view text, uint32_t& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size();
}

bool no_space_after(const Columns& columns) { return contains(columns[misc], "SpaceAfter=No"); }

// What follows the digits that a line begins with: '-' in the range "1-3", '.' in the empty node "5.1".
char after_digits(std::string_view line) {
  const auto* end = std::ranges::find_if_not(line, absl::ascii_isdigit);
  return end == line.begin() || end == line.end() ? '\0' : *end;
}

class ConlluReader : public LineReader {
 public:
  using LineReader::LineReader;

 private:
  void take_segment(std::string_view whole_line) override {
    const std::string_view line = bare(whole_line);
    if (segments() == 0) range_ = {};
    if (!next_range_.empty()) range_ = std::exchange(next_range_, {});
    Columns columns;
    uint32_t number = 0;
    if (split_columns(line, columns) != column_count || !parse_number(columns[id], number))
      return batcher().reject(BadText(proto::BAD_CONLLU_LINE, excerpt(line)), line.data());
    if ((number - 1) % sentence_limit != segments()) [[unlikely]] {
      batcher().reject(BadText(proto::BAD_CONLLU_IDS, excerpt(line)), line.data());
    }
    add({columns[form].data(), columns[feats].data() + columns[feats].size()});
    if (no_space_after(columns) || range_goes_on(number, columns[form])) glue_next();
    if (Arc arc; batcher().wants_trees() && parse_number(columns[head], arc.head)) {
      arc.relation = batcher().words().vocabulary().add_annotation(columns[deprel]);
      arc.upos = batcher().words().vocabulary().add_annotation(columns[upos]);
      batcher().add_arc(arc);
    }
  }

  // Takes the columns from FORM to FEATS.
  Word parse(std::string_view source) override {
    Words& words = batcher().words();
    std::array<std::string_view, feats> columns;
    split_columns(source, columns);
    const auto [text, base, category, tag, values] = columns;
    if (category == "_" && tag == "_") return words.add(text, {});
    if (base == "_" && category == "VERB") throw BadText(proto::NO_LEMMA, excerpt(text));
    const TagId tag_id = words.tag_of(tag, category, values, base);
    return words.add(text, std::array{words.reading(text, base == "_" ? "" : base, tag_id)});
  }

  void take_other(LineKind kind, std::string_view line) override {
    if (kind != LineKind::other) next_range_ = {};
    if (after_digits(bare(line)) == '-') next_range_ = bare(line);
  }

  // Whether the last range line joins this word to the next, as in "Chciał|by|m".
  bool range_goes_on(uint32_t number, std::string_view text) {
    if (range_.empty()) return false;
    Columns columns;
    split_columns(range_, columns);
    uint32_t last = 0;
    if (parse_number(columns[id].substr(columns[id].find('-') + 1), last) && number < last)
      return contains(columns[form], text);
    range_ = {};
    return no_space_after(columns);
  }

  std::string_view next_range_;  // it comes before its first word, which may begin a sentence
  std::string_view range_;
};

class Conllu : public LineFormat {
 public:
  Conllu() : LineFormat("conllu", "CoNLL-U", {'#'}) {}

  [[nodiscard]] LineKind classify(std::string_view line) const override {
    if (line.empty()) return LineKind::boundary;
    if (line.front() == '#')
      return trim(line.substr(1)).starts_with("newdoc") ? LineKind::document : LineKind::other;
    if (line.starts_with("1\t")) return LineKind::first_segment;
    return after_digits(line) == '-' || after_digits(line) == '.' ? LineKind::other : LineKind::segment;
  }

  [[nodiscard]] Recognition recognise(const Head& head) const override {
    const auto rows = first_rows(head, 1000);
    const size_t fitting = std::ranges::count_if(rows, [](std::string_view row) {
      return absl::ascii_isdigit(row.front()) && std::ranges::count(row, '\t') + 1 == column_count;
    });
    return fitting > 0 && fitting * 2 >= rows.size() ? insist(head, {}) : Recognition();
  }

  [[nodiscard]] Recognition insist(const Head& head, const Recognition& /*found*/) const override {
    Recognition found = fits(Fit::likely);
    bool nouns = false;
    bool with_case = false;
    for (const std::string_view row : first_rows(head, 1000)) {
      Columns columns;
      if (split_columns(row, columns) != column_count || columns[upos] != "NOUN") continue;
      nouns = true;
      with_case = with_case || contains(columns[feats], "Case=");
    }
    found.layout.set_caseless(nouns && !with_case);
    // It takes more than a few sentences to tell whether a language's nouns have case.
    if (!with_case) found.head_wanted = 32U << 10U;
    return found;
  }

  void read_text(std::string_view text, Batcher& batcher) const override {
    ConlluReader(*this, batcher).read(text, [](char) { return false; });
  }
};

}  // namespace

void add_conllu_formats(Formats& formats) { formats.push_back(std::make_unique<Conllu>()); }

}  // namespace ramka
