#include "coordinator/survey/settings.h"

#include <algorithm>

#include "grammar/compiler/grammar.h"
#include "runtime/errors/error.h"

namespace ramka {

bool has_counts(const proto::Ledger& ledger) {
  return std::ranges::any_of(ledger.contents(),
                             [](const proto::Content& content) { return content.segments() > 0; });
}

proto::Settings settle_settings(const proto::Settings& asked, const proto::Ledger& ledger) {
  const proto::Settings& stored = ledger.settings();
  if (!has_counts(ledger)) {
    proto::Settings settings;
    settings.set_grammar_name(std::string(default_grammar));
    settings.set_grammar(std::string(*built_in_grammar(default_grammar)));
    settings.set_evidence(true);
    // A run that was stopped before its first tally goes on as it began; one that found nothing starts over.
    const auto failed = [](const proto::Content& content) { return !content.ranges().empty(); };
    if (!ledger.contents().empty() && std::ranges::none_of(ledger.contents(), failed))
      settings.MergeFrom(stored);
    settings.MergeFrom(asked);
    return settings;
  }
  const auto refuse = [&](const std::string& difference) {
    throw Error(
        "the store{} was counted {}; leave the option out to go on as before, or add --fresh to count "
        "everything anew",
        ledger.is_recount() ? "'s unfinished recount" : "", difference);
  };
  const auto option = [](std::string_view name, const std::string& value) {
    return value.empty() ? fmt::format("without {}", name) : fmt::format("with {} {}", name, value);
  };
  if (asked.has_grammar() && asked.grammar() != stored.grammar()) {
    refuse(asked.grammar_name() == stored.grammar_name()
               ? fmt::format("with another version of the grammar {}", stored.grammar_name())
               : fmt::format("with the grammar {}, not {}", stored.grammar_name(), asked.grammar_name()));
  }
  if (asked.has_evidence() && asked.evidence() != stored.evidence())
    refuse("with evidence, without --no-evidence");
  if (asked.has_format() && asked.format() != stored.format()) {
    refuse(option("--input-format", stored.format()));
  }
  if (asked.has_encoding() && asked.encoding() != stored.encoding())
    refuse(option("--encoding", stored.encoding()));
  if (asked.has_columns() && asked.columns() != stored.columns())
    refuse(option("--columns", stored.columns()));
  return stored;
}

}  // namespace ramka
