#include "cli/conclusion.h"

#include "cli/console.h"
#include "cli/evaluation_text.h"
#include "input/error.h"
#include "input/text.h"
#include "query/coverage.h"
#include "query/handler.h"
#include "tally/problems.h"

namespace ramka {

int conclude(const std::optional<proto::Status>& outcome, const Progress* progress) {
  if (!outcome)
    throw Error("stopped; what was counted is committed, and the same command goes on from there");
  constexpr int causes_shown = 10;
  for (int i = 0; i < std::min(outcome->problems_size(), causes_shown); ++i)
    say("left out: " + describe(outcome->problems(i)));
  const proto::Totals& totals = outcome->totals();
  if (totals.segments() == 0) throw Error("no segment could be read, so there is no lexicon");
  if (progress != nullptr)
    say(fmt::format("counted {} in {:.1f} s", counted_noun(progress->added(*outcome), "new segment"),
                    progress->seconds()));
  say(fmt::format("the store has {}, {} and {} from {}", counted_noun(totals.segments(), "segment"),
                  counted_noun(totals.sentences(), "sentence"),
                  counted_noun(totals.observations(), "observation"),
                  counted_noun(outcome->files(), "file")));
  warn_about(*outcome);
  if (!outcome->complete())
    say("to finish it, run again with all the files of its earlier runs, or start over with --fresh");
  return caveat_of(*outcome).empty() ? done : input_left_out;
}

void ResultOptions::declare(Command& command) {
  command.option("--db", "DIR", db, "The store: a new or empty folder, or that of an earlier run").required();
  filter.declare(command);
  gold.declare(command, "to fit the filter to, and to evaluate on");
  slots.declare(command, "The slots that are evaluated");
  format.declare(command);
}

FilterRequest ResultOptions::prepare() {
  dictionary_ = gold.read(nullptr);
  return filter.request(dictionary_ ? &*dictionary_ : nullptr, slots.inventory());
}

void ResultOptions::present(const proto::Status& status) const {
  say(fmt::format("the lexicon is in {} ({})", (std::filesystem::path(db) / lexicon_file).string(),
                  describe(status.filtering())));
  if (!dictionary_) return;
  const Counts counts(Source(db).ask(all_counts_question()));
  Gold adapted = *dictionary_;
  adapt_letter_case(adapted, [&](std::string_view verb) { return counts.find(verb) != nullptr; });
  print_evaluation(counts, evaluate(counts, adapted, {.inventory = slots.inventory()}), format.format());
}

}  // namespace ramka
