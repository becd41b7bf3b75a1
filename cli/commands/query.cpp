#include <fmt/format.h>

#include "cli/options/reading_options.h"
#include "cli/terminal/console.h"
#include "cli/terminal/verb_text.h"
#include "input/text/text.h"
#include "query/handler/handler.h"
#include "query/output/json.h"
#include "query/output/listings.h"
#include "query/source/typed_frame.h"
#include "runtime/errors/error.h"

namespace ramka {
namespace {

[[noreturn]] void fail_unseen(const VerbView& view) {
  std::vector<std::string> others;
  if (view.twin) others.push_back(view.twin->verb);
  for (const VerbCount& verb : view.suggestions) {
    if (std::ranges::count(others, verb.verb) == 0) others.push_back(verb.verb);
  }
  throw Error(
      "the verb '{}' was never seen; {}", view.verb,
      others.empty() ? "give its infinitive" : fmt::format("did you mean {}?", fmt::join(others, ", ")));
}

struct Query {
  SourceOptions from;
  FormatOption format;
  std::vector<std::string> words;
  std::optional<std::string> frame;
  FilterOptions filter;
  GoldOptions gold;
  bool all = false;

  void declare(Command& command) {
    command.option("VERB", "", words, "An infinitive, such as dziękować or bać się");
    command.option("--frame", "FRAME", frame,
                   "Alone: the verbs of this frame. With a verb: its verdict on this frame");
    from.declare(command);
    format.declare(command);
    filter.declare(command);
    gold.declare(command, "whose entry to show beside the frames");
    command.flag("--all", all, "In a table, list every row and not only the commonest");
  }

  [[nodiscard]] size_t at_most(size_t rows) const {
    return all || format.format() != SheetFormat::table ? std::numeric_limits<size_t>::max() : rows;
  }

  void show_frame(const Source& source) const {
    const std::string wanted = typed_frame(*frame, source);
    const Judged judged = fetch_judged(source, all_counts_question(), filter.request());
    warn_about(judged.counts.status());
    if (count_in(judged.counts.frames(), wanted) == 0)
      say(fmt::format("no clause has just the frame {}", wanted));
    write_frame(judged, wanted, at_most(50), *format.sheet());
  }

  void show_verb(const Source& source) const {
    const auto dictionary = gold.read(&source);
    const VerbView view =
        view_verb(source, {.verb = fmt::to_string(fmt::join(words, " ")),
                           .filter = filter.request(),
                           .most_rejected = at_most(10),
                           .beside = dictionary ? &*dictionary : nullptr,
                           .only_frame = frame ? std::optional(typed_frame(*frame, source)) : std::nullopt});
    warn_about(view.status);
    // While a count runs, a verb that is not there may be yet to come.
    if (view.n == 0 && !view.status.running()) fail_unseen(view);
    if (view.n == 0) say(fmt::format("the verb '{}' has not been seen so far", view.verb));
    if (format.format() == SheetFormat::json) return print(dump(json_of(view)) + "\n");
    if (format.format() == SheetFormat::table) return print_verb(view);
    write_verb(view, *format.sheet());
    if (view.twin)
      say(fmt::format("see also {} ({})", view.twin->verb, counted_noun(view.twin->n, "observation")));
  }

  [[nodiscard]] int run() const {
    if (words.empty() && !frame) throw UsageError("give a verb, or --frame FRAME");
    if (words.empty() && !gold.path.empty()) throw UsageError("--gold needs a verb, whose entry it shows");
    if (words.empty()) {
      show_frame(from.source());
    } else {
      show_verb(from.source());
    }
    return done;
  }
};

}  // namespace

void add_query(Command& program) {
  program.add<Query>("query", "Show a verb's frames with their evidence, or a frame's verbs");
}

}  // namespace ramka
