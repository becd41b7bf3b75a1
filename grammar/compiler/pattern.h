#pragma once

#include "grammar/compiler/grammar.h"

namespace ramka {

// A pattern is a rule, or a part of one, as it was written. `a+` is a repeat, and `a*` an optional repeat.
struct Pattern {
  enum class Kind { atom, sequence, choice, repeat, optional, group, lookahead };
  Kind kind = Kind::atom;
  Atom atom;
  Group group;
  bool lazy = false;
  std::vector<Pattern> parts;

  // Tells whether it is one test with no marks, and so can be an operand of `&` and `!`.
  [[nodiscard]] bool is_test() const {
    return kind == Kind::atom && atom.agreement == Agreement::none && !atom.head && !atom.names;
  }
};

// Adds a rule after those that the stage has. Throws an Error without a place if the rule makes no sense.
void add_rule(Stage& stage, const Pattern& rule);

}  // namespace ramka
