#include "cli/options/reading_options.h"
#include "cli/terminal/console.h"
#include "input/text/text.h"
#include "query/handler/handler.h"
#include "query/views/comparison.h"
#include "runtime/errors/error.h"

namespace ramka {
namespace {

struct CompareCommand {
  SourceOptions from;
  FormatOption format;
  GoldOptions gold;
  std::string other;
  FilterOptions filter;
  SlotsOption slots{"all"};
  std::vector<std::string> verbs;
  std::optional<uint64_t> limit;

  void declare(Command& command) {
    from.declare(command);
    format.declare(command);
    gold.declare(command, "to compare the lexicon with");
    command.option("--with", "DIR", other, "Instead of --gold: another store");
    filter.declare(command);
    slots.declare(command, "The slots that are compared with the dictionary");
    command.option("--verb", "VERB", verbs, "Compare only this verb; may be repeated");
    command.option("--limit", "N", limit,
                   "At most so many rows of each kind (default: 25 in a table of all verbs)");
  }

  [[nodiscard]] ComparisonRequest request(const Counts& counts) const {
    warn_about(counts.status());
    ComparisonRequest made{.verbs = known_verbs(verbs, counts)};
    if (limit || (format.format() == SheetFormat::table && verbs.empty())) made.limit = limit.value_or(25);
    return made;
  }

  [[nodiscard]] int run() const {
    if (gold.path.empty() == other.empty()) throw UsageError("give either --gold FILE or --with DIR");
    if (!other.empty() && (filter.filter || filter.cutoff || filter.miscue))
      throw UsageError("--with compares counts, so it takes no --filter, --cutoff or --miscue");
    slots.require(gold);
    const Source source = from.source();
    if (!other.empty()) {
      const Counts ours(source.ask(all_counts_question()));
      const Counts theirs(Source(other).ask(all_counts_question()));
      warn_about(theirs.status());
      compare_stores(ours, theirs, request(ours), *format.sheet());
      return done;
    }
    const Gold dictionary = *gold.read(&source);
    const Judged judged = fetch_judged(source, all_counts_question(), filter.request());
    const auto totals = compare_with_gold(source, judged, dictionary, slots.inventory(),
                                          request(judged.counts), *format.sheet());
    flush_output();
    say(fmt::format("{} confirmed, {} new in the corpus, {} unattested",
                    counted_noun(totals.confirmed, "frame"), grouped(totals.added),
                    grouped(totals.unattested)));
    if (totals.of_unlisted_verbs > 0)
      say(grouped(totals.of_unlisted_verbs) + " of the new ones are of verbs that the dictionary lacks");
    return done;
  }
};

}  // namespace

void add_compare(Command& program) {
  program.add<CompareCommand>("compare",
                              "Compare the lexicon with a dictionary, or the counts with another store");
}

}  // namespace ramka
