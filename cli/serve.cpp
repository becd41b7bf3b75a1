#include "cli/console.h"
#include "cli/reading_options.h"
#include "web/server.h"

namespace ramka {
namespace {

struct Serve {
  SourceOptions from;
  GoldOptions gold;
  uint64_t port = 8080;

  void declare(Command& command) {
    from.declare(command);
    gold.declare(command, "to show beside the frames, and to evaluate on");
    command.option("--port", "N", port, "The port on 127.0.0.1, or 0 for any free one (default: 8080)")
        .within(0, 65535);
  }

  [[nodiscard]] int run() const {
    // A reader has nothing to finish, and an evaluation cannot be broken off.
    const std::stop_callback on_interrupt(catch_interrupts(), [] { std::_Exit(done); });
    const Source source = from.source();
    warn_about(source.ask({}).status());
    Api api(source, gold.read(&source));
    serve(api, static_cast<int>(port),
          [](const std::string& url) { say("the workbench is at " + url + " until Ctrl-C"); });
  }
};

}  // namespace

void add_serve(Command& program) {
  program.add<Serve>("serve", "Browse verbs, frames, progress and evaluation in a web page on this machine");
}

}  // namespace ramka
