#include <absl/strings/ascii.h>

#include "cli/options/reading_options.h"
#include "cli/terminal/console.h"
#include "web/server.h"

namespace ramka {
namespace {

struct Serve {
  SourceOptions from;
  GoldOptions gold;
  uint64_t port = 8080;
  bool no_token = false;

  void declare(Command& command) {
    from.declare(command);
    gold.declare(command, "to show beside the frames, and to evaluate on");
    command.option("--port", "N", port, "The port on 127.0.0.1, or 0 for any free one (default: 8080)")
        .within(0, 65535);
    command.flag("--no-token", no_token,
                 "Let every user of this machine in. Otherwise the token is RAMKA_TOKEN, or a random one");
  }

  // Not an option, since every user can read a command line.
  [[nodiscard]] std::string token() const {
    const char* chosen = secure_getenv("RAMKA_TOKEN");
    if (no_token) return {};
    if (chosen == nullptr || *chosen == '\0') return new_token();
    const auto fits_an_address = [](char c) { return absl::ascii_isalnum(c) || c == '-' || c == '_'; };
    if (!std::ranges::all_of(std::string_view(chosen), fits_an_address))
      throw UsageError("RAMKA_TOKEN may hold only letters, digits, - and _");
    return chosen;
  }

  [[nodiscard]] int run() const {
    // A reader has nothing to finish, and an evaluation cannot be broken off.
    const std::stop_callback on_interrupt(catch_interrupts(), [] { std::_Exit(done); });
    const Source source = from.source();
    warn_about(source.ask({}).status());
    Api api(source, gold.read(&source));
    serve(api, static_cast<int>(port), token(),
          [](const std::string& url) { say("the workbench is at " + url + " until Ctrl-C"); });
  }
};

}  // namespace

void add_serve(Command& program) {
  program.add<Serve>("serve", "Browse verbs, frames, progress and evaluation in a web page on this machine");
}

}  // namespace ramka
