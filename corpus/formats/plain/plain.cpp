// The plain format of Maca, WCRFT and KRNNT: a form and the space before it, then an indented line for each
// reading. A blank line ends a sentence.

#include <absl/strings/ascii.h>

#include "corpus/lines/line_reader.h"

namespace ramka {
namespace {

bool is_spacing(std::string_view name) {
  return name == "none" || name == "space" || name == "spaces" || name == "newline" || name == "newlines";
}

class PlainReader : public LineReader {
 public:
  using LineReader::LineReader;

 private:
  void take_segment(std::string_view record) override { add(record); }

  Word parse(std::string_view record) override {
    Words& words = batcher().words();
    std::array<std::string_view, 2> opening;
    const std::string_view first = take_line(record);
    split_columns(bare(first), opening);
    const auto [form, spacing] = opening;
    if (!is_spacing(spacing)) throw BadText(proto::BAD_PLAIN_LINE, excerpt(first));
    std::vector<Reading> all;
    std::vector<Reading> chosen;
    while (!record.empty()) {
      std::array<std::string_view, 3> columns;
      const std::string_view line = take_line(record).substr(1);
      if (split_columns(line, columns) < 2) throw BadText(proto::BAD_PLAIN_LINE, excerpt(line));
      const auto [lemma, tag, mark] = columns;
      all.push_back(words.reading(form, lemma, words.vocabulary().add_polish_tag(tag)));
      if (trim(mark) == "disamb") chosen.push_back(all.back());
    }
    Word word = words.add(form, chosen.empty() ? all : chosen);
    word.glued = spacing == "none";
    return word;
  }
};

class Plain : public LineFormat {
 public:
  Plain() : LineFormat("plain", "Maca's plain format", {}, Indented::continues) {}

  [[nodiscard]] LineKind classify(std::string_view line) const override {
    return line.empty() ? LineKind::boundary : LineKind::segment;
  }

  [[nodiscard]] Recognition recognise(const Head& head) const override {
    constexpr size_t records_sampled = 24;
    size_t records = 0;
    size_t fitting = 0;
    for (std::string_view rest = head.whole_lines(); !rest.empty() && records < records_sampled;) {
      std::string_view record = bare(take_record(rest));
      if (record.empty()) continue;
      std::array<std::string_view, 2> opening;
      split_columns(trim(take_line(record)), opening);
      ++records;
      fitting += is_spacing(opening[1]) ? 1 : 0;
    }
    return fitting * 2 > records ? fits(Fit::sure) : Recognition();
  }

  [[nodiscard]] Recognition insist(const Head& /*head*/, const Recognition& /*found*/) const override {
    return fits(Fit::sure);
  }

  void read_text(std::string_view text, Batcher& batcher) const override {
    PlainReader(*this, batcher).read(text, [](char first) { return absl::ascii_isalpha(first); });
  }
};

}  // namespace

void add_plain_formats(Formats& formats) { formats.push_back(std::make_unique<Plain>()); }

}  // namespace ramka
