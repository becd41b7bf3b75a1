#include "query/coverage.h"

#include <fmt/core.h>

#include "input/text.h"
#include "query/sheet.h"

namespace ramka {

double coverage_of(const proto::Status& status) {
  if (status.complete()) return 1;
  return status.bytes() == 0 ? 0
                             : std::min(0.999, static_cast<double>(status.bytes_done()) /
                                                   static_cast<double>(status.bytes()));
}

std::string caveat_of(const proto::Status& status) {
  std::string caveat;
  if (!status.complete()) {
    const std::string share =
        status.bytes() == 0 ? "" : fmt::format(", {:.1f}% of the corpus", coverage_of(status) * 100);
    caveat = fmt::format("the count is {}: it covers {}{}",
                         status.running() ? "unfinished and still running" : "unfinished",
                         counted_noun(status.totals().segments(), "segment"), share);
  }
  uint64_t places = 0;
  for (const proto::Problem& problem : status.problems()) places += problem.count();
  if (places == 0) return caveat;
  return fmt::format("{}{}input was left out in {}, which `ramka status` lists", caveat,
                     caveat.empty() ? "" : "; ", counted_noun(places, "place"));
}

std::string describe(const proto::Filtering& filtering) {
  std::string text = fmt::format("{}, cutoff {}", filtering.filter(), brief(filtering.cutoff()));
  if (filtering.miscue() > 0) text += fmt::format(", miscue {}", filtering.miscue());
  return filtering.gold().empty() ? text : fmt::format("{}, fitted to {}", text, filtering.gold());
}

}  // namespace ramka
