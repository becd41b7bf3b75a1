#include "cli/options/reading_options.h"
#include "cli/terminal/console.h"
#include "query/handler/handler.h"
#include "query/output/listings.h"

namespace ramka {
namespace {

struct LexiconCommand {
  SourceOptions from;
  FormatOption format;
  FilterOptions filter;
  GoldOptions gold;
  SlotsOption slots;
  std::vector<std::string> verbs;

  void declare(Command& command) {
    from.declare(command);
    format.declare(command, {"walenty"});
    filter.declare(command);
    gold.declare(command, "to tune or train the filter on", true);
    slots.declare(command, "The slots that tuning looks at");
    command.option("--verb", "VERB", verbs, "List only this verb; may be repeated");
  }

  [[nodiscard]] int run() const {
    slots.require(gold);
    const Source source = from.source();
    const auto dictionary = gold.read(&source);
    Judged judged = fetch_judged(source, all_counts_question(),
                                 filter.request(dictionary ? &*dictionary : nullptr, slots.inventory()));
    warn_about(judged.counts.status());
    if (const auto chosen = known_verbs(verbs, judged.counts); !verbs.empty()) {
      std::erase_if(judged.lexicon.entries,
                    [&](const proto::Entry& entry) { return std::ranges::count(chosen, entry.verb()) == 0; });
    }
    if (format.name == "walenty") {
      write_walenty(judged.lexicon, print);
    } else {
      write_lexicon(judged.counts, judged.lexicon, *format.sheet());
    }
    return done;
  }
};

}  // namespace

void add_lexicon(Command& program) {
  program.add<LexiconCommand>("lexicon", "List the accepted frames of every verb");
}

}  // namespace ramka
