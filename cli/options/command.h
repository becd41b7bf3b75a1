#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace ramka {

enum ExitStatus { done = 0, failed = 1, wrong_usage = 2, input_left_out = 3 };

// One option. This and Command keep CLI11, which is slow to compile, out of the commands' own files.
class Option {
 public:
  explicit Option(CLI::Option* option) : option_(option) {}
  Option required() const;
  Option one_of(const std::vector<std::string>& choices) const;
  Option within(double least, double most) const;
  // Takes "4MB" and the like.
  Option byte_size() const;

 private:
  CLI::Option* option_;
};

class Command {
 public:
  Command(CLI::App& app, std::function<int()>& chosen) : app_(app), chosen_(chosen) {}

  // Declares a subcommand whose options and work are `Arguments::declare` and `Arguments::run`.
  template <typename Arguments>
  void add(const std::string& name, const std::string& summary) {
    const auto arguments = std::make_shared<Arguments>();
    Command command = subcommand(name, summary, [arguments] { return arguments->run(); });
    arguments->declare(command);
  }

  // A name without dashes is a positional argument; `placeholder` stands for the value in the help.
  template <typename Value>
  Option option(const std::string& name, const std::string& placeholder, Value& value,
                const std::string& help);
  void flag(const std::string& name, bool& value, const std::string& help);

  [[nodiscard]] CLI::App& app() const { return app_; }

 private:
  Command subcommand(const std::string& name, const std::string& summary, std::function<int()> run);

  CLI::App& app_;
  std::function<int()>& chosen_;
};

// Each is in the file of its name.
void add_run(Command& program);
void add_status(Command& program);
void add_counts(Command& program);
void add_query(Command& program);
void add_lexicon(Command& program);
void add_evaluate(Command& program);
void add_compare(Command& program);
void add_serve(Command& program);
void add_report(Command& program);
void add_parse(Command& program);
void add_grammar(Command& program);
void add_coordinator(Command& program);
void add_aggregator(Command& program);
void add_worker(Command& program);
void add_keygen(Command& program);
void add_train(Command& program);
void add_manual(Command& program);

// Parses the command line and runs the command. Returns the exit status, or throws.
int run_command_line(int argc, char** argv, const std::function<void(Command&)>& declare);

}  // namespace ramka
