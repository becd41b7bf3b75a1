#include "cli/options/reading_options.h"
#include "cli/terminal/console.h"
#include "query/handler/handler.h"
#include "query/output/listings.h"
#include "runtime/errors/error.h"

namespace ramka {
namespace {

struct CountsCommand {
  SourceOptions from;
  FormatOption format;
  bool scores = false;
  std::optional<double> miscue;

  void declare(Command& command) {
    from.declare(command);
    format.declare(command);
    command.flag("--scores", scores, "Add the columns bmp, mle, lr, t, ratio and difference");
    command.option("--miscue", "P", miscue, "The miscue probability of bmp (default: 0.01)")
        .within(1e-12, 0.999);
  }

  [[nodiscard]] int run() const {
    if (miscue && !scores) throw UsageError("--miscue needs --scores");
    const Counts counts(from.source().ask(all_counts_question()));
    warn_about(counts.status());
    write_counts(counts, scores ? std::optional(miscue.value_or(default_miscue)) : std::nullopt,
                 *format.sheet());
    return done;
  }
};

}  // namespace

void add_counts(Command& program) {
  program.add<CountsCommand>("counts", "List every verb and frame with its counts k, n and f");
}

}  // namespace ramka
