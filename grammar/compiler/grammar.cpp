#include "grammar/compiler/grammar.h"

#include <algorithm>

namespace ramka {

namespace embedded {
extern const std::string_view paper_rules, polish_rules, ud_rules;
}

bool Test::passes(const Facts& facts) const {
  const auto passing = [&](const Test& operand) { return operand.passes(facts); };
  switch (kind) {
    case Kind::fact: return facts[fact];
    case Kind::all_of: return std::ranges::all_of(operands, passing);
    case Kind::any_of: return std::ranges::any_of(operands, passing);
    case Kind::none_of: return std::ranges::none_of(operands, passing);
  }
  return false;
}

Facts Test::mentions() const {
  Facts facts;
  if (kind == Kind::fact) facts.set(fact);
  for (const Test& operand : operands) facts |= operand.mentions();
  return facts;
}

std::optional<std::string_view> built_in_grammar(std::string_view name) {
  if (name == "paper") return embedded::paper_rules;
  if (name == "polish") return embedded::polish_rules;
  if (name == "ud") return embedded::ud_rules;
  return std::nullopt;
}

}  // namespace ramka
