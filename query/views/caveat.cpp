#include "query/views/caveat.h"

#include <fmt/format.h>

#include "input/text/text.h"
#include "query/rows/sheet.h"
#include "storage/folder.h"

namespace ramka {

double coverage_of(const proto::Status& status) {
  if (status.counted()) return 1;
  return status.bytes() == 0 ? 0
                             : std::min(0.999, static_cast<double>(status.bytes_done()) /
                                                   static_cast<double>(status.bytes()));
}

std::string describe_counted_twice(const proto::Status& status) {
  return fmt::format(
      "{} share much of their text, which is counted twice; leave one out and count anew with --fresh, or "
      "accept that with --allow-overlap",
      fmt::join(status.counted_twice(), " and "));
}

std::string caveat_of(const proto::Status& status) {
  std::vector<std::string> caveats;
  if (status.recount() == proto::RECOUNT_WAITING) {
    caveats.push_back(
        fmt::format("these are the earlier counts: a recount is unfinished, and a run without --fresh goes "
                    "on with it unless you remove the store's {}",
                    recount_folder));
  }
  if (!status.counted()) {
    const std::string share =
        status.bytes() == 0 ? "" : fmt::format(", {:.1f}% of the corpus", coverage_of(status) * 100);
    caveats.push_back(fmt::format("the count is {}: it covers {}{}",
                                  status.running() ? "unfinished and still running" : "unfinished",
                                  counted_noun(status.totals().segments(), "segment"), share));
  }
  if (!status.counted_twice().empty()) {
    caveats.push_back(describe_counted_twice(status));
  } else if (status.counted() && !status.has_filtering()) {
    caveats.emplace_back(
        status.running()
            ? "all is counted, and the lexicon is still being made"
            : "the run is unfinished: all is counted, but only another run will make the lexicon");
  }
  uint64_t places = 0;
  for (const proto::Problem& problem : status.problems()) places += problem.count();
  if (places > 0)
    caveats.push_back(
        fmt::format("input was left out in {}, which `ramka status` lists", counted_noun(places, "place")));
  return fmt::to_string(fmt::join(caveats, "; "));
}

std::string caveat_of(const Evaluation& evaluation) {
  if (!evaluation.least_uses) return {};
  return fmt::format(
      "the protocol asks for 100 training verbs of 100 or more uses and 100 test verbs; the corpus and the "
      "dictionary give only {} (of {} or more) and {}",
      evaluation.training_verbs, *evaluation.least_uses, evaluation.test_verbs);
}

std::string describe(const proto::Filtering& filtering) {
  std::string text = fmt::format("{}, cutoff {}", filtering.filter(), brief(filtering.cutoff()));
  if (filtering.miscue() > 0) text += fmt::format(", miscue {}", filtering.miscue());
  return filtering.gold().empty() ? text : fmt::format("{}, fitted to {}", text, filtering.gold());
}

}  // namespace ramka
