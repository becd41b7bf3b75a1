#include "cli/commands/attempt.h"

#include "cli/options/command.h"
#include "cli/terminal/console.h"
#include "input/text/text.h"
#include "query/views/caveat.h"
#include "tally/coverage/problems.h"

namespace ramka {

Attempt::Attempt(CoordinatorOptions& options) : progress_(std::in_place) {
  const auto is_stream = [](const std::string& path) {
    return path == "-" || std::filesystem::is_other(path);
  };
  if (options.fresh) *way_on_ = Way::start_again;
  if (std::ranges::any_of(options.corpus, is_stream)) *way_on_ = Way::with_fresh;
  options.progress = [this](const proto::Status& status) {
    if (*way_on_ == Way::start_again) *way_on_ = Way::without_fresh;
    progress_->update(status);
  };
}

std::string_view Attempt::advice(Way way) {
  switch (way) {
    case Way::same_command: return "what was counted is committed, and the same command goes on from there";
    case Way::start_again: return "nothing was counted yet, so run the same command again";
    case Way::without_fresh:
      return "what was counted is committed: run it again without --fresh to go on from there";
    case Way::with_fresh: break;
  }
  return "a count of standard input or a pipe cannot go on: give all of it again, with --fresh";
}

proto::Status Attempt::make(const Count& count) {
  const auto stopped = [way = way_on_] { return fmt::format("stopped; {}", advice(*way)); };
  std::optional<proto::Status> status;
  try {
    status = count(catch_interrupts(stopped));
  } catch (const std::exception& error) {
    // A silent or failed aggregator has its own advice, which does not know of --fresh or a pipe.
    const bool link_failed = dynamic_cast<const LinkFailure*>(&error) != nullptr;
    if (!is_interruption(error) && !(link_failed && *way_on_ == Way::without_fresh)) throw;
    throw Error("{}; {}", describe(error), advice(*way_on_));
  }
  if (!status) throw Error("{}", stopped());
  return *status;
}

int Attempt::conclude(const proto::Status& status) const {
  constexpr int causes_shown = 10;
  for (int i = 0; i < std::min(status.problems_size(), causes_shown); ++i)
    say("left out: " + describe(status.problems(i)));
  const proto::Totals& totals = status.totals();
  const std::string_view kept =
      status.recount() == proto::NO_RECOUNT ? "" : "; the store keeps its earlier counts";
  if (totals.segments() == 0) throw Error("no segment could be read, so there is no new lexicon{}", kept);
  if (!status.counted_twice().empty()) throw Error("{}{}", describe_counted_twice(status), kept);
  if (!kept.empty()) {
    if (std::ranges::count(status.problems(), proto::MISSING_FILE, &proto::Problem::cause) > 0)
      throw Error("the recount lacks a file that it began with{}", kept);
    throw Error(
        "with those files left out, the recount has only {} in place of {}{}. Mend or remove them, or count "
        "into another --db",
        counted_noun(totals.segments(), "segment"), counted_noun(status.replaces(), "segment"), kept);
  }
  if (progress_)
    say(fmt::format("counted {} in {:.1f} s", counted_noun(progress_->added(status), "new segment"),
                    progress_->seconds()));
  say(fmt::format("the store has {}, {} and {} from {}", counted_noun(totals.segments(), "segment"),
                  counted_noun(totals.sentences(), "sentence"),
                  counted_noun(totals.observations(), "observation"), counted_noun(status.files(), "file")));
  const std::string caveat = caveat_of(status);
  if (caveat.empty()) return done;
  say(caveat);
  return input_left_out;
}

}  // namespace ramka
