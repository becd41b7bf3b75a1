#include "grammar/compiler/grammar.h"

#include "cli/options/command.h"
#include "cli/terminal/console.h"

namespace ramka {
namespace {

struct GrammarCommand {
  std::string name{default_grammar};

  void declare(Command& command) {
    command.option("NAME", "", name, "Default: polish").one_of({"polish", "paper", "ud"});
  }

  [[nodiscard]] int run() const {
    print(*built_in_grammar(name));
    return done;
  }
};

}  // namespace

void add_grammar(Command& program) {
  program.add<GrammarCommand>("grammar", "Print a built-in rule file, to read or to edit");
}

}  // namespace ramka
