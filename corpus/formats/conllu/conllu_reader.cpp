#include "corpus/formats/conllu/conllu_reader.h"

#include <absl/strings/ascii.h>

#include <charconv>

#include "corpus/lines/line_reader.h"

namespace ramka {
namespace {

enum Column { id, form, lemma, upos, xpos, feats, head, deprel, deps, misc, column_count };
constexpr std::string_view absent = "_";

bool parse_number(std::string_view text, uint32_t& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size();
}

// The cells of one line at a time, by the names of their columns.
class Cells {
 public:
  explicit Cells(std::string_view names) {
    const auto listed = split(names.empty() ? conllu_columns : names, ',');
    count_ = listed.size();
    for (size_t column = 0; const std::string_view name : split(conllu_columns, ',')) {
      const size_t place = std::ranges::find(listed, name) - listed.begin();
      places_[column] = place < std::min(count_, most) ? place : most;
      if (places_[column] < most && column >= form && column <= feats) {
        first_ = std::min(first_, place);
        last_ = std::max(last_, place);
      }
      ++column;
    }
    first_ = std::min(first_, last_);
    cells_[most] = absent;
  }

  // Tells whether the line has all the columns.
  bool take(std::string_view line) { return split_columns(line, std::span(cells_).first(most)) == count_; }
  std::string_view operator[](Column column) const { return cells_[places_[column]]; }
  [[nodiscard]] bool has(Column column) const { return places_[column] < most; }

  // The stretch of the line that has all from its form to its features.
  [[nodiscard]] std::string_view word() const {
    return {cells_[first_].data(), cells_[last_].data() + cells_[last_].size()};
  }
  void take_word(std::string_view word) {
    split_columns(word, std::span(cells_).subspan(first_, last_ + 1 - first_));
  }

 private:
  static constexpr size_t most = most_conllu_columns;

  std::array<std::string_view, most + 1> cells_;
  std::array<size_t, column_count> places_{};
  size_t count_;
  size_t first_ = most - 1;
  size_t last_ = 0;
};

bool no_space_after(const Cells& cells) { return contains(cells[misc], "SpaceAfter=No"); }

class ConlluReader : public LineReader {
 public:
  ConlluReader(const LineFormat& format, Batcher& batcher)
      : LineReader(format, batcher), cells_(batcher.layout().columns()), spare_(cells_) {}

 private:
  void take_segment(std::string_view whole_line) override {
    const std::string_view line = bare(whole_line);
    if (segments() == 0) {
      range_ = {};
      words_ = 0;
    }
    if (!next_range_.empty()) range_ = std::exchange(next_range_, {});
    uint32_t number = words_ + 1;
    const bool complete = cells_.take(line);
    if (!complete || (cells_.has(id) && !parse_number(cells_[id], number))) [[unlikely]] {
      // Where ids need not come first, ranges and empty nodes get this far.
      const char sign = complete ? after_digits(cells_[id]) : '\0';
      if (sign == '-') range_ = line;
      if (sign != '-' && sign != '.')
        batcher().reject(BadText(proto::BAD_CONLLU_LINE, excerpt(line)), line.data());
      return;
    }
    if ((number - 1) % sentence_limit != words_++) [[unlikely]] {
      batcher().reject(BadText(proto::BAD_CONLLU_IDS, excerpt(line)), line.data());
    }
    add(cells_.word());
    if (no_space_after(cells_) || range_goes_on(number, cells_[form])) glue_next();
    if (Arc arc;
        batcher().wants_trees() && parse_number(cells_[head], arc.head) && cells_[deprel] != absent) {
      arc.relation = batcher().words().vocabulary().add_annotation(cells_[deprel]);
      arc.upos = batcher().words().vocabulary().add_annotation(cells_[upos]);
      batcher().add_arc(arc);
    }
  }

  Word parse(std::string_view source) override {
    Words& words = batcher().words();
    spare_.take_word(source);
    const std::string_view text = spare_[form];
    const std::string_view base = spare_[lemma];
    if (spare_[upos] == absent && spare_[xpos] == absent) return words.add(text, {});
    if (base == absent && spare_[upos] == "VERB") throw BadText(proto::NO_LEMMA, excerpt(text));
    return words.add(text, std::array{words.reading(text, base == absent ? no_lemma : base, spare_[xpos],
                                                    spare_[upos], spare_[feats])});
  }

  void take_other(LineKind kind, std::string_view line) override {
    if (kind != LineKind::other) next_range_ = {};
    if (after_digits(bare(line)) == '-') next_range_ = bare(line);
  }

  // Whether the last range line joins this word to the next, as in "Chciał|by|m".
  bool range_goes_on(uint32_t number, std::string_view text) {
    if (range_.empty()) return false;
    const bool complete = spare_.take(range_);
    uint32_t last = 0;
    if (complete && parse_number(spare_[id].substr(spare_[id].find('-') + 1), last) && number < last)
      return contains(spare_[form], text);
    range_ = {};
    return complete && no_space_after(spare_);
  }

  Cells cells_;  // of the current line
  Cells spare_;
  uint32_t words_ = 0;           // of the sentence so far
  std::string_view next_range_;  // it comes before its first word, which may begin a sentence
  std::string_view range_;
};

}  // namespace

char after_digits(std::string_view line) {
  const auto* end = std::ranges::find_if_not(line, absl::ascii_isdigit);
  return end == line.begin() || end == line.end() ? '\0' : *end;
}

void read_conllu(const LineFormat& format, std::string_view text, Batcher& batcher) {
  ConlluReader(format, batcher).read(text, [](char) { return false; });
}

}  // namespace ramka
