#include "cli/options/reading_options.h"
#include "cli/terminal/console.h"
#include "cli/terminal/evaluation_text.h"
#include "input/text/text.h"
#include "query/handler/handler.h"
#include "query/output/listings.h"
#include "runtime/errors/error.h"

namespace ramka {
namespace {

struct Evaluate {
  SourceOptions from;
  FormatOption format;
  GoldOptions gold;
  SlotsOption slots;
  std::vector<std::string> chosen;
  Protocol protocol;
  std::string show = "filters";
  std::optional<std::string> verb;

  void declare(Command& command) {
    from.declare(command);
    format.declare(command);
    gold.declare(command, "to evaluate on", true);
    slots.declare(command, "The slots that are scored");
    command.option("--filter", "LIST", chosen,
                   "Only these filters, as in bmp,mle; paper stands for all but learned");
    command.option("--seed", "N", protocol.seed, "Varies the draw of verbs (default: 1)");
    command
        .option("--folds", "K", protocol.folds,
                "Cross-validate over all verbs, instead of drawing 100 and 100")
        .within(2, 100);
    command.option("--min-count", "N", protocol.min_count, "Test only on verbs with this many observations");
    command.option("--show", "", show, "Instead of the filters: frames by rank, or each verb's correlation")
        .one_of({"filters", "zipf", "spearman"});
    command.option("--verb", "VERB", verb, "Show the frames of this verb by rank, with their Zipf fit");
  }

  void choose_filters() {
    for (const std::string& list : chosen) {
      for (const auto name : split(list, ',')) {
        if (name != "paper") protocol.filters.push_back(filter_named(name));
        for (const FilterInfo& known : filters) {
          if (name == "paper" && known.filter != Filter::learned) protocol.filters.push_back(known.filter);
        }
      }
    }
  }

  void show_zipf(const Counts& counts) const {
    const Counts::Verb* one = verb ? counts.find(tidy(*verb)) : nullptr;
    if (verb && one == nullptr)
      throw Error("'{}' was never seen; `ramka query` suggests near spellings", *verb);
    const Zipf zipf = fit_zipf(one != nullptr ? one->frames : counts.frames());
    write_zipf(zipf, *format.sheet());
    flush_output();
    say(fmt::format("Zipf fit: count = {:.4g} * rank^-{:.3f}, R² {:.3f}", zipf.scale, zipf.exponent,
                    zipf.r_squared));
  }

  int run() {
    if (verb && show == "spearman") throw UsageError("--verb goes only with --show zipf");
    if (verb) show = "zipf";
    if (show == "filters" && gold.path.empty())
      throw UsageError("--gold is required; see `ramka evaluate --help`");
    const Protocol usual;
    const bool shapes_protocol = !chosen.empty() || slots.name || protocol.seed != usual.seed ||
                                 protocol.folds != usual.folds || protocol.min_count != usual.min_count;
    if (show != "filters" && shapes_protocol)
      throw UsageError(
          "--show {} is of all counts, so it takes no --filter, --slots, --seed, --folds or --min-count",
          show);
    choose_filters();
    protocol.inventory = slots.inventory();
    const Source source = from.source();
    const auto dictionary = gold.read(&source);
    const Counts counts(source.ask(all_counts_question()));
    warn_about(counts.status());
    if (show == "filters") print_evaluation(counts, evaluate(counts, *dictionary, protocol), format.format());
    if (show == "zipf") show_zipf(counts);
    if (show == "spearman") write_correlations(correlate(counts), *format.sheet());
    return done;
  }
};

}  // namespace

void add_evaluate(Command& program) {
  program.add<Evaluate>("evaluate", "Score every filter against a dictionary, in every frequency band");
}

}  // namespace ramka
