// Concraft 2's output. A line is one reading of an edge in a graph of competing segmentations, and the edges
// that are marked `disamb` are the text. `eos` marks the last of a sentence.

#include <absl/strings/ascii.h>

#include "corpus/lines/line_reader.h"

namespace ramka {
namespace {

// The marks stand in later columns, whose number varies.
enum Column { from, to, form, lemma, tag, column_count };
using Columns = std::array<std::string_view, column_count>;

const char* end_of(std::string_view text) { return text.data() + text.size(); }
bool is_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, absl::ascii_isdigit);
}
bool is_chosen(std::string_view line) { return line.ends_with("\tdisamb"); }

bool split_edge(std::string_view line, Columns& columns) {
  return split_columns(line, columns) >= column_count && is_number(columns[from]) && is_number(columns[to]);
}

bool ends_sentence(std::string_view line) {
  constexpr std::string_view mark = "\teos\t";
  const size_t at = line.rfind(mark);
  return at != std::string_view::npos && std::ranges::count(line.substr(0, at), '\t') >= tag;
}

class DagReader : public LineReader {
 public:
  using LineReader::LineReader;

 private:
  void take_segment(std::string_view whole_line) override {
    const std::string_view line = bare(whole_line);
    if (segments() == 0) edge_ = line_ = {};
    Columns columns;
    if (!split_edge(line, columns))
      return batcher().reject(BadText(proto::BAD_DAG_LINE, excerpt(line)), line.data());
    const std::string_view edge(line.data(), end_of(columns[to]));
    if (edge == edge_) return extend(line);
    if (ends_sentence(line_)) split_sentence();  // this one is a sentence by itself
    edge_ = edge;
    line_ = line;
    add({columns[form].data(), end_of(columns[tag])});
  }

  // Takes a chosen line from its form to its tag; or, if the edge has several, on to the end of the last.
  Word parse(std::string_view source) override {
    Words& words = batcher().words();
    std::array<std::string_view, 3> first;
    split_columns(take_line(source), first);
    std::vector<Reading> readings{
        words.reading(first[0], first[1], words.vocabulary().add_polish_tag(first[2]))};
    while (!source.empty()) {
      const std::string_view line = bare(take_line(source));
      if (Columns columns; is_chosen(line) && split_edge(line, columns))
        readings.push_back(
            words.reading(first[0], columns[lemma], words.vocabulary().add_polish_tag(columns[tag])));
    }
    return words.add(first[0], readings);
  }

  std::string_view edge_;  // the last word's two nodes
  std::string_view line_;
};

class Dag : public LineFormat {
 public:
  Dag() : LineFormat("dag", "Concraft's DAG", {}) {}

  [[nodiscard]] LineKind classify(std::string_view line) const override {
    if (line.empty()) return LineKind::boundary;
    if (is_chosen(line)) return ends_sentence(line) ? LineKind::last_segment : LineKind::segment;
    const bool is_edge = absl::ascii_isdigit(line.front()) && std::ranges::count(line, '\t') >= tag;
    return is_edge || line.front() == '#' ? LineKind::other : LineKind::segment;  // which will be rejected
  }

  [[nodiscard]] Recognition recognise(const Head& head) const override {
    const auto rows = first_rows(head, 24);
    const size_t fitting = std::ranges::count_if(rows, [](std::string_view row) {
      Columns columns;
      // In a CoNLL file, a number may be a word.
      return split_edge(row, columns) &&
             std::pair(columns[from].size(), columns[from]) < std::pair(columns[to].size(), columns[to]) &&
             polish_tag(columns[tag]).any();
    });
    return fitting > 1 && fitting * 4 > rows.size() * 3 ? insist(head, {}) : Recognition();
  }

  [[nodiscard]] Recognition insist(const Head& head, const Recognition& /*found*/) const override {
    Recognition found = fits(Fit::sure);
    if (!contains(head.text, "\tdisamb")) found.objection = fault_of(proto::UNTAGGED);
    return found;
  }

  void read_text(std::string_view text, Batcher& batcher) const override {
    DagReader(*this, batcher).read(text, [](char) { return false; });
  }
};

}  // namespace

void add_dag_formats(Formats& formats) { formats.push_back(std::make_unique<Dag>()); }

}  // namespace ramka
