#include "cli/options/command.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "runtime/errors/error.h"

namespace ramka {
namespace {

template <typename Value>
void check_number(CLI::Option& option, const Value& /*value*/) {
  constexpr bool is_whole = std::is_same_v<Value, uint64_t> || std::is_same_v<Value, std::optional<uint64_t>>;
  constexpr bool is_real = std::is_same_v<Value, double> || std::is_same_v<Value, std::optional<double>>;
  option.check([](const std::string& text) -> std::string {
    if (is_whole && text.starts_with('-')) return "must not be negative";
    return is_real && std::isnan(std::strtod(text.c_str(), nullptr)) ? "must be a number" : "";
  });
}

}  // namespace

Option Option::required() const { return Option(option_->required()); }

Option Option::one_of(const std::vector<std::string>& choices) const {
  option_->transform(CLI::IsMember(choices, CLI::ignore_case).description(""));
  return Option(option_->type_name(CLI::detail::join(choices, "|")));
}

Option Option::within(double least, double most) const {
  return Option(option_->check([=](const std::string& text) {
    const double value = std::strtod(text.c_str(), nullptr);
    return value >= least && value <= most ? "" : fmt::format("must be from {} to {}", least, most);
  }));
}

Option Option::byte_size() const {
  return Option(option_->transform(CLI::AsSizeValue(false).description("")));
}

template <typename Value>
Option Command::option(const std::string& name, const std::string& placeholder, Value& value,
                       const std::string& help) {
  CLI::Option& option = *app_.add_option(name, value, help)->type_name(placeholder);
  if (name.starts_with('-')) option.allow_extra_args(false);
  check_number(option, value);
  return Option(&option);
}

using Text = const std::string&;
template Option Command::option(Text, Text, std::string&, Text);
template Option Command::option(Text, Text, std::optional<std::string>&, Text);
template Option Command::option(Text, Text, std::vector<std::string>&, Text);
template Option Command::option(Text, Text, uint64_t&, Text);
template Option Command::option(Text, Text, std::optional<uint64_t>&, Text);
template Option Command::option(Text, Text, double&, Text);
template Option Command::option(Text, Text, std::optional<double>&, Text);

void Command::flag(const std::string& name, bool& value, const std::string& help) {
  app_.add_flag(name, value, help);
}

Command Command::subcommand(const std::string& name, const std::string& summary, std::function<int()> run) {
  CLI::App& app = *app_.add_subcommand(name, summary)->group("Commands");
  app.callback([&chosen = chosen_, run = std::move(run)] { chosen = run; });
  return {app, chosen_};
}

int run_command_line(int argc, char** argv, const std::function<void(Command&)>& declare) {
  CLI::App app("ramka learns a valence dictionary from a tagged corpus.", "ramka");
  app.set_version_flag("--version", "ramka " RAMKA_VERSION)->description("Print the version and exit");
  app.require_subcommand(0, 1);
  std::function<int()> chosen;
  Command program(app, chosen);
  declare(program);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& success) {
    return app.exit(success);
  } catch (const CLI::ParseError& error) {
    const auto commands = app.get_subcommands();
    throw UsageError("{}; see `ramka {}--help`", error.what(),
                     commands.empty() ? "" : commands.front()->get_name() + " ");
  }
  if (chosen) return chosen();
  std::cerr << app.help();
  return wrong_usage;
}

}  // namespace ramka
