#include "cli/terminal/evaluation_text.h"

#include "cli/terminal/console.h"
#include "input/text/text.h"
#include "query/output/json.h"
#include "query/output/listings.h"
#include "query/views/caveat.h"
#include "runtime/errors/error.h"

namespace ramka {
namespace {

// F alone, laid out as in the paper.
void print_overview(const Evaluation& evaluation) {
  const size_t filter_count = evaluation.results.size() / bands.size();
  std::vector<std::string> columns{"F"};
  for (size_t i = 0; i < filter_count; ++i) columns.emplace_back(info(evaluation.results[i].filter).name);
  const auto sheet = open_sheet(SheetFormat::table, print);
  sheet->begin(columns);
  for (size_t band = 0; band < bands.size(); ++band) {
    std::vector<Cell> row{band_name(bands.at(band))};
    for (size_t i = 0; i < filter_count; ++i)
      row.emplace_back(Rounded{evaluation.results[band * filter_count + i].confusion.f(), 1});
    sheet->add(row);
  }
  sheet->finish();
}

}  // namespace

void print_evaluation(const Counts& counts, const Evaluation& evaluation, SheetFormat format) {
  const Zipf zipf = fit_zipf(counts.frames());
  const Correlations correlations = correlate(counts);
  if (evaluation.least_uses) say(caveat_of(evaluation));
  if (format == SheetFormat::json) {
    Json json = json_of(evaluation);
    json["zipf"] = json_of(zipf);
    json["spearman"] = json_of(correlations);
    return print(dump(json, 2) + "\n");
  }
  write_evaluation(evaluation, *open_sheet(format, print));
  if (format == SheetFormat::table) {
    print("\n");
    print_overview(evaluation);
    print("\n");
  }
  flush_output();
  for (const std::string& line :
       {fmt::format("cutoffs tuned on {}, and tested on {}; f_low and f_high bound 95%",
                    counted_noun(evaluation.training_verbs, "verb"),
                    counted_noun(evaluation.test_verbs, "other")),
        fmt::format("Zipf fit over {}: exponent {:.2f}, R² {:.3f}", counted_noun(zipf.ranked.size(), "frame"),
                    zipf.exponent, zipf.r_squared),
        fmt::format("Spearman correlation with the overall distribution: mean {:.3f} over {}",
                    correlations.mean, counted_noun(correlations.verbs.size(), "verb"))}) {
    if (format == SheetFormat::table) {
      print(line + "\n");
    } else {
      say(line);
    }
  }
}

}  // namespace ramka
