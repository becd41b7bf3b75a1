#include "web/report.h"

#include "cli/options/output_file.h"
#include "cli/options/reading_options.h"
#include "cli/terminal/console.h"
#include "input/bytes/file.h"
#include "query/handler/handler.h"
#include "runtime/errors/error.h"

namespace ramka {
namespace {

struct Report {
  SourceOptions from;
  GoldOptions gold;
  SlotsOption slots;
  std::string out;

  void declare(Command& command) {
    from.declare(command);
    command.option("--out", "FILE", out, "The HTML file to write").required();
    gold.declare(command, "to evaluate on");
    slots.declare(command, "The slots that are scored");
  }

  [[nodiscard]] int run() const {
    slots.require(gold);
    check_output("--out", out, {gold.path, from.cluster.key_file}, [&](std::string_view head) {
      return out.ends_with(".html") || out.ends_with(".htm") || head.starts_with("<!doctype html>");
    });
    const Source source = from.source();
    const auto dictionary = gold.read(&source);
    const Counts counts(source.ask(all_counts_question()));
    warn_about(counts.status());
    const std::string html =
        report_of(source.name(), counts, dictionary ? &*dictionary : nullptr, slots.inventory());
    replace_file(out, html);
    if (!dictionary) say("the report has no evaluation; add --gold FILE for one");
    return done;
  }
};

}  // namespace

void add_report(Command& program) {
  program.add<Report>("report", "Write the summary, evaluation and plots as one HTML file");
}

}  // namespace ramka
