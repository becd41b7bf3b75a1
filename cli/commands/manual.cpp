// The reference pages and shell completion, made from the very definitions that parse the command line.

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include "cli/options/command.h"
#include "cli/terminal/console.h"

namespace ramka {
namespace {

constexpr std::string_view conventions =
    "Results go to standard output, and progress and messages to standard error. The exit status is 0 when "
    "done, 1 on failure, 2 for wrong usage, and 3 when a count finished with some input left out.";

std::vector<const CLI::App*> commands_of(const CLI::App& program) {
  return program.get_subcommands([](const CLI::App*) { return true; });
}

std::vector<const CLI::Option*> options_of(const CLI::App& command) {
  return command.get_options([&](const CLI::Option* option) { return option != command.get_help_ptr(); });
}

// The words that an option takes, separated by spaces; empty if it takes any. Placeholders are in capitals.
std::string choices_of(const CLI::Option& option) {
  const std::string type = option.get_type_name();
  const bool listed = type.find('|') != std::string::npos && type == CLI::detail::to_lower(type);
  return listed ? absl::StrReplaceAll(type, {{"|", " "}}) : "";
}

std::string syntax_of(const CLI::Option& option) {
  const std::string type = option.get_expected_max() > 0 ? option.get_type_name() : "";
  if (!option.get_positional()) return option.get_name() + (type.empty() ? "" : " " + type);
  return (type.empty() ? option.get_name() : type) + (option.get_expected_max() > 1 ? "..." : "");
}

std::string synopsis_of(const CLI::App& command) {
  std::string text = "ramka " + command.get_name();
  bool has_more = false;
  for (const CLI::Option* option : options_of(command)) {
    if (option->get_required()) {
      text += " " + syntax_of(*option);
    } else if (option->get_positional()) {
      text += fmt::format(" [{}]", syntax_of(*option));
    } else {
      has_more = true;
    }
  }
  return has_more ? text + " [OPTION]..." : text;
}

void print_markdown(const CLI::App& program) {
  print(fmt::format("# Commands\n\n<!-- Made by `ramka manual markdown > docs/commands.md`. -->\n\n{}\n\n",
                    conventions));
  print("| Command | Does |\n|---|---|\n");
  for (const CLI::App* command : commands_of(program))
    print(fmt::format("| [{0}](#{0}) | {1} |\n", command->get_name(), command->get_description()));
  const auto cell = [](const std::string& text) { return absl::StrReplaceAll(text, {{"|", "\\|"}}); };
  for (const CLI::App* command : commands_of(program)) {
    print(fmt::format("\n## {}\n\n{}.\n\n    {}\n\n| Argument | Meaning |\n|---|---|\n", command->get_name(),
                      command->get_description(), synopsis_of(*command)));
    for (const CLI::Option* option : options_of(*command))
      print(fmt::format("| `{}` | {} |\n", cell(syntax_of(*option)), cell(option->get_description())));
  }
}

// The zero-width character in front keeps a full stop from beginning a request.
std::string roff(const std::string& text) {
  return "\\&" + absl::StrReplaceAll(text, {{"\\", "\\e"}, {"-", "\\-"}, {"`", "\""}, {"|", "|\\:"}});
}

void print_man_page(const CLI::App& program) {
  print(fmt::format(R"(.\" -*- coding: UTF-8 -*-
.TH RAMKA 1 "" "ramka {}"
.nh
.ad l
.SH NAME
ramka \- learn a valence dictionary from a tagged corpus
.SH SYNOPSIS
\fBramka\fR \fICOMMAND\fR [\fIARGUMENT\fR]...
.SH DESCRIPTION
{}
{}
.SH COMMANDS
)",
                    RAMKA_VERSION, roff(program.get_description()), conventions));
  for (const CLI::App* command : commands_of(program)) {
    print(fmt::format(".SS {}\n{}.\n", roff(synopsis_of(*command)), roff(command->get_description())));
    for (const CLI::Option* option : options_of(*command))
      print(fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(syntax_of(*option)), roff(option->get_description())));
  }
  print(R"(.SH FILES
.TP
.I /usr/share/doc/ramka
The manual, and an example corpus with its dictionary.
.TP
.I /usr/share/ramka
Copies of the built-in grammars and model.
)");
}

// Where no word fits, the shell completes file names.
void print_completion(const CLI::App& program) {
  print(R"(# Completion for ramka, made by `ramka manual bash`.
_ramka() {
  local command=${COMP_WORDS[1]} word=$2 previous=$3 words=
  ((COMP_CWORD > 1)) || command=
  case "$command,$previous,$word" in
)");
  const auto offer = [](const std::string& pattern, const std::vector<std::string>& words) {
    print(fmt::format("    {}) words='{}' ;;\n", pattern, fmt::join(words, " ")));
  };
  std::vector<std::string> names{"--help", "--version"};
  for (const CLI::App* command : commands_of(program)) {
    const std::string& name = names.emplace_back(command->get_name());
    std::vector<std::string> options{"--help"};
    for (const CLI::Option* option : options_of(*command)) {
      if (!option->get_positional()) options.push_back(option->get_name());
      if (const std::string choices = choices_of(*option); !choices.empty())
        offer(fmt::format("{},{},*", name, option->get_positional() ? name : option->get_name()), {choices});
    }
    offer(name + ",*,-*", options);
  }
  offer(",*", names);
  print(R"(  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _ramka ramka
)");
}

struct Manual {
  const CLI::App* program = nullptr;
  std::string format;

  void declare(Command& command) {
    program = command.app().get_parent();
    command.option("FORMAT", "", format, "Markdown, a man page, or completion for bash to source")
        .one_of({"markdown", "man", "bash"})
        .required();
  }

  [[nodiscard]] int run() const {
    if (format == "markdown") print_markdown(*program);
    if (format == "man") print_man_page(*program);
    if (format == "bash") print_completion(*program);
    return done;
  }
};

}  // namespace

void add_manual(Command& program) {
  program.add<Manual>("manual", "Print the reference of all commands, or shell completion");
}

}  // namespace ramka
