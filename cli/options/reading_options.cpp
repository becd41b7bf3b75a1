#include "cli/options/reading_options.h"

#include "cli/terminal/console.h"
#include "input/text/text.h"
#include "query/views/caveat.h"
#include "runtime/errors/error.h"

namespace ramka {

void SourceOptions::declare(Command& command) {
  command.option("--db", "DIR", db, "The store, even while a run is writing there");
  command.option("--connect", "HOST:PORT", connect, "Instead of --db: a running coordinator");
  cluster.declare(command, true);
}

Source SourceOptions::source() const {
  if (db.empty() == connect.empty())
    throw UsageError("give either --db DIR, or --connect HOST:PORT with --key FILE");
  if (!db.empty()) return Source(db);
  if (cluster.key_file.empty()) throw UsageError("--connect needs the cluster key: add --key FILE");
  return {Address::tcp(connect), *cluster.key(), cluster.deadline()};
}

void FormatOption::declare(Command& command, const std::vector<std::string>& more) {
  std::vector<std::string> choices{"table", "tsv", "csv", "json"};
  choices.insert(choices.end(), more.begin(), more.end());
  command.option("--format", "", name, "Default: a table on a terminal, and TSV elsewhere").one_of(choices);
}

SheetFormat FormatOption::format() const {
  return sheet_format_named(name).value_or(output_is_terminal() ? SheetFormat::table : SheetFormat::tsv);
}

std::unique_ptr<Sheet> FormatOption::sheet() const { return open_sheet(format(), print); }

void SlotsOption::declare(Command& command, const std::string& purpose) {
  command
      .option("--slots", "", name,
              fmt::format("{}: np and prepnp, or also comprepnp, prepadjp, infp and cp (default: {})",
                          purpose, usual))
      .one_of({"nominal", "all"});
}

void SlotsOption::require(const GoldOptions& gold) const {
  if (name && gold.path.empty())
    throw UsageError("--slots chooses what is compared with a dictionary, and needs --gold FILE");
}

std::vector<std::string> filter_names() {
  std::vector<std::string> names;
  for (const FilterInfo& known : filters) names.emplace_back(known.name);
  return names;
}

void FilterOptions::declare(Command& command) {
  command
      .option("--filter", "", filter,
              "Default: learned for the grammar polish and bmp for others; when reading, the last run's")
      .one_of(filter_names());
  command.option("--cutoff", "X", cutoff, "Accept the frames that score at least this");
  command.option("--miscue", "P", miscue, "The miscue probability of bmp (default: 0.01)")
      .within(1e-12, 0.999);
}

FilterRequest FilterOptions::request(const Gold* gold, Inventory inventory) const {
  const FilterRequest made{filter ? std::optional(filter_named(*filter)) : std::nullopt, cutoff, miscue, gold,
                           inventory};
  if (filter && miscue) std::ignore = made.filter_for({});  // refuses them now, if they do not go together
  return made;
}

Option GoldOptions::declare(Command& command, const std::string& purpose, bool can_hold_out) {
  const Option gold = command.option("--gold", "FILE", path,
                                     "A dictionary (Świdziński's format, Walenty's, or a table) " + purpose);
  if (can_hold_out)
    command.flag("--hold-out", hold_out,
                 "Leave out its test verbs: those whose lemma has a CRC-32 of 1 modulo 4");
  return gold;
}

std::optional<Gold> GoldOptions::read(const Source* source) const {
  if (hold_out && path.empty()) throw UsageError("--hold-out needs --gold FILE");
  if (path.empty()) return std::nullopt;
  Gold gold = read_gold(path);
  if (source != nullptr) gold = in_letter_case_of(std::move(gold), source->verb_totals());
  if (!hold_out) return gold;
  std::erase_if(gold.verbs, [](const auto& entry) { return is_test_verb(entry.first); });
  gold.hash += " without its test verbs";
  return gold;
}

std::vector<std::string> known_verbs(const std::vector<std::string>& typed, const Counts& counts) {
  std::vector<std::string> verbs;
  for (const std::string& verb : typed) {
    if (counts.find(verbs.emplace_back(tidy(verb))) != nullptr) continue;
    say(fmt::format("'{}' was never seen; `ramka query` suggests near spellings", verbs.back()));
  }
  return verbs;
}

void warn_about(const proto::Status& status) {
  if (const std::string caveat = caveat_of(status); !caveat.empty()) say(caveat);
}

}  // namespace ramka
