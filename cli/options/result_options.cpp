#include "cli/options/result_options.h"

#include "cli/terminal/console.h"
#include "cli/terminal/evaluation_text.h"
#include "query/handler/handler.h"
#include "query/views/caveat.h"
#include "storage/folder.h"

namespace ramka {

void ResultOptions::declare(Command& command) {
  command.option("--db", "DIR", db, "The store: a new or empty folder, or that of an earlier run").required();
  filter.declare(command);
  gold.declare(command, "to fit the filter to, and to evaluate on");
  slots.declare(command, "The slots that are evaluated");
  format.declare(command);
}

FilterRequest ResultOptions::prepare() {
  slots.require(gold);
  if (std::error_code ignored;
      std::filesystem::equivalent(gold.path, std::filesystem::path(db) / lexicon_file, ignored))
    throw Error("{}: is the lexicon that this run will replace; give --gold a copy of it", gold.path);
  dictionary_ = gold.read(nullptr);
  return filter.request(dictionary_ ? &*dictionary_ : nullptr, slots.inventory());
}

void ResultOptions::present(const proto::Status& status) const {
  say(fmt::format("the lexicon is in {} ({})", (std::filesystem::path(db) / lexicon_file).string(),
                  describe(status.filtering())));
  if (!dictionary_) return;
  const Source source(db);
  const Counts counts(source.ask(all_counts_question()));
  const Gold adapted = in_letter_case_of(*dictionary_, source.verb_totals());
  print_evaluation(counts, evaluate(counts, adapted, {.inventory = slots.inventory()}), format.format());
}

}  // namespace ramka
