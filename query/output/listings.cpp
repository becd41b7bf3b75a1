#include "query/output/listings.h"

#include <cmath>

namespace ramka {
namespace {

Cell optional_cell(std::optional<double> value) { return value ? Cell(*value) : Cell(); }

}  // namespace

void write_counts(const Counts& counts, std::optional<double> miscue, Sheet& sheet) {
  std::vector<Filter> scores;
  if (miscue) scores = {Filter::bmp, Filter::mle, Filter::lr, Filter::t, Filter::ratio, Filter::difference};
  std::vector<std::string> columns{"verb", "frame", "k", "n", "f"};
  for (const Filter filter : scores) columns.emplace_back(info(filter).name);
  sheet.begin(columns);
  std::vector<Cell> row;
  for (const Counts::Verb& verb : counts.verbs()) {
    for (const TableRow& frame : verb.frames) {
      const Hypothesis hypothesis = counts.hypothesis(verb, frame);
      row = {verb.name, frame.name, hypothesis.k, hypothesis.n, hypothesis.f};
      for (const Filter filter : scores) row.emplace_back(score_of(filter, hypothesis, *miscue));
      sheet.add(row);
    }
  }
  sheet.finish();
}

void write_walenty(const Lexicon& lexicon, const Output& output) {
  output(
      "% Frames extracted by ramka. Subjects are placeholders; opinion, negativity and aspect are not "
      "given.\n");
  output(std::string(exact_frames_line) + "\n");
  for (const proto::Entry& entry : lexicon.entries) {
    for (const auto& frame : entry.frames()) {
      if (frame.accepted()) output(walenty_line(entry.verb(), frame.frame()) + "\n");
    }
  }
}

void write_verb(const VerbView& view, Sheet& sheet) {
  sheet.begin({"verb", "frame", "k", "n", "score", "verdict", "in_gold", "documents", "realisations",
               "example", "source"});
  for (const FrameView& frame : view.frames) {
    const ExampleView none;
    const ExampleView& example = frame.examples.empty() ? none : frame.examples.front();
    const std::string documents =
        (frame.spread.estimated ? "~" : "") + std::to_string(frame.spread.documents);
    sheet.add({view.verb, frame.frame, frame.k, view.n, optional_cell(frame.score), wording_of(frame.verdict),
               frame.in_gold ? (*frame.in_gold ? "yes" : "no") : "",
               view.status.settings().evidence() ? Cell(documents) : Cell(), frame.realisations,
               example.marked_text(), example.source});
  }
  sheet.finish();
}

void write_frame(const Judged& judged, std::string_view frame, size_t limit, Sheet& sheet) {
  struct Row {
    const Counts::Verb* verb;
    uint64_t k;
    std::optional<double> score;
    bool accepted = false;
  };
  std::vector<Row> rows;
  for (const Counts::Verb& verb : judged.counts.verbs()) {
    Row row{&verb, count_in(verb.frames, frame)};
    const auto& frames = judged.entry(verb.name).frames();
    if (const auto scored = std::ranges::find(frames, frame, &proto::Entry::Frame::frame);
        scored != frames.end()) {
      row = {&verb, scored->k(), scored->score(), scored->accepted()};
    }
    if (row.k > 0 || row.accepted) rows.push_back(row);
  }
  std::ranges::stable_sort(rows, std::greater{},
                           [](const Row& row) { return std::pair(row.accepted, row.k); });
  rows.resize(std::min(rows.size(), limit));
  sheet.begin({"verb", "frame", "k", "n", "score", "verdict"});
  for (const Row& row : rows) {
    sheet.add({row.verb->name, frame, row.k, row.verb->n, optional_cell(row.score),
               wording_of(verdict_on({.reaches_cutoff = row.accepted, .frame_seen = row.k > 0}))});
  }
  sheet.finish();
}

void write_evaluation(const Evaluation& evaluation, Sheet& sheet) {
  sheet.begin({"filter", "band", "precision", "recall", "f", "f_low", "f_high", "tp", "fp", "fn", "cutoff",
               "miscue"});
  for (const Evaluation::Result& result : evaluation.results) {
    const Confusion& c = result.confusion;
    sheet.add({info(result.filter).name, band_name(result.band), Rounded{c.precision()}, Rounded{c.recall()},
               Rounded{c.f()}, Rounded{result.f_low}, Rounded{result.f_high}, c.true_positives,
               c.false_positives, c.false_negatives, result.cutoff,
               result.filter == Filter::bmp ? Cell(result.miscue) : Cell()});
  }
  sheet.finish();
}

void write_zipf(const Zipf& zipf, Sheet& sheet) {
  sheet.begin({"rank", "frame", "count", "fitted"});
  for (uint64_t rank = 1; const TableRow& frame : zipf.ranked) {
    sheet.add({rank, frame.name, frame.count(), Rounded{zipf.scale * std::pow(rank, -zipf.exponent)}});
    ++rank;
  }
  sheet.finish();
}

void write_correlations(const Correlations& correlations, Sheet& sheet) {
  sheet.begin({"verb", "n", "spearman"});
  for (const auto& [verb, correlation] : correlations.verbs)
    sheet.add({verb->name, verb->n, Rounded{correlation, 4}});
  sheet.finish();
}

}  // namespace ramka
