#include <thread>

#include "cli/options/reading_options.h"
#include "cli/terminal/console.h"
#include "cli/terminal/progress.h"
#include "input/text/text.h"
#include "query/output/json.h"
#include "query/views/caveat.h"
#include "runtime/errors/error.h"
#include "tally/coverage/paths.h"
#include "tally/coverage/problems.h"

namespace ramka {
namespace {

void print_fields(const proto::Status& status, std::span<const std::string> passed_over, Sheet& sheet) {
  const bool for_reading = sheet.is_for_reading();
  sheet.begin({"field", "value"});
  const auto add = [&](std::string_view field, const std::string& value) { sheet.add({field, value}); };
  const auto number = [&](uint64_t value) { return for_reading ? grouped(value) : std::to_string(value); };
  const auto truth = [](bool value) { return value ? "true" : "false"; };
  add("complete", truth(is_complete(status)));
  add("running", truth(status.running()));
  add("coverage", fmt::format("{:.1f}%", coverage_of(status) * 100));
  add("files", fmt::format("{} of {}", number(status.files_done()), number(status.files())));
  add("segments", number(status.totals().segments()));
  add("sentences", number(status.totals().sentences()));
  add("observations", number(status.totals().observations()));
  for (const TableRow& reason : rows_of(status.totals().dropped()))
    add(fmt::format("dropped: {}", reason.name), number(reason.count()));
  const Json settings = json_of(status)["settings"];
  for (const auto& [name, value] : settings.items())
    add(name, value.is_string() ? value.get<std::string>() : dump(value));
  add("lexicon", status.has_filtering() ? describe(status.filtering()) : "not written for these counts");
  for (const proto::Problem& problem : status.problems()) add("left out", describe(problem));
  for (const proto::WorkerState& worker : status.workers()) {
    add("worker", fmt::format("{}: {}, holds {}", worker.name(), counted_noun(worker.segments(), "segment"),
                              counted_noun(worker.chunks(), "chunk")));
  }
  constexpr size_t screenful = 20;
  const size_t shown =
      for_reading && output_is_terminal() ? std::min(passed_over.size(), screenful) : passed_over.size();
  for (const std::string& path : passed_over.first(shown)) add("passed over", path);
  if (shown < passed_over.size())
    add("passed over",
        fmt::format("and {} more, which --format tsv lists", grouped(passed_over.size() - shown)));
  sheet.finish();
}

struct StatusCommand {
  SourceOptions from;
  FormatOption format;
  bool watch = false;

  void declare(Command& command) {
    from.declare(command);
    format.declare(command);
    command.flag("--watch", watch, "Follow a running count and its workers until it ends");
  }

  void show(const proto::Status& status, const std::vector<std::string>& passed_over = {}) const {
    if (format.format() != SheetFormat::json) return print_fields(status, passed_over, *format.sheet());
    Json json = json_of(status);
    if (!watch) json["passed_over"] = passed_over;
    print(dump(json, watch ? -1 : 2) + "\n");
  }

  [[nodiscard]] int run() const {
    const Source source = from.source();
    proto::Question question;
    question.set_passed_over(!watch);
    const proto::Answer first = source.ask(question);
    proto::Status status = first.status();
    for (Progress progress; watch; status = source.ask({}).status()) {
      progress.note(status);
      if (format.format() == SheetFormat::table) {
        print(fmt::format("{}{} {}\n\n", output_is_terminal() ? "\x1B[H\x1B[J" : "",
                          progress_bar(coverage_of(status), 24), progress.summary(status)));
      }
      show(status);
      flush_output();
      // A remote run is gone soon after its count is complete.
      if (!status.running() || (status.counted() && !from.connect.empty())) break;
      std::this_thread::sleep_for(std::chrono::milliseconds(500));
    }
    if (!watch) show(status, unpack_paths(first.passed_over()));
    warn_about(status);
    return done;
  }
};

}  // namespace

void add_status(Command& program) {
  program.add<StatusCommand>("status",
                             "Show progress, totals, what was left out or passed over, workers and settings");
}

}  // namespace ramka
