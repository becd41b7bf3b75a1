#pragma once

#include "grammar/engine/namer.h"

namespace ramka {

// A step is one action of a role, made ready for the items of one symbol.
struct Step {
  Action::Kind kind;
  Condition condition;
  Marks marks;           // those that `mark` sets, or `break` keeps
  LemmaRank lemma;       // of the item's head
  LemmaRank name_lemma;  // of the word that gives its name
  ActionText text;       // of `slot`, `note`, `join` and `prefix`; that of `aside` is always a finished name
  ReasonId reason;       // of `drop`
};

enum class StepId : uint32_t {};

// A script is all that the items of one symbol do in their clause.
struct Script {
  static constexpr uint32_t unwritten = ~0U;

  Marks marks = 0;             // those that are set whatever the clause, before any step
  uint32_t begin = unwritten;  // the numbers of its steps
  uint32_t end = 0;
};

// Finds the role of each symbol that the last stage writes, once, and keeps its actions as a script.
class Scripts {
 public:
  Scripts(const Grammar& grammar, const Alphabet& alphabet, Names& names, Namer& namer)
      : grammar_(grammar), alphabet_(alphabet), names_(names), namer_(namer) {}

  // Must be called whenever the alphabet may have grown.
  void start() { scripts_.resize(alphabet_.size()); }
  // Gives the script of a symbol, which is empty if no role fits it. References to steps may become invalid.
  Script of(SymbolId symbol) {
    Script& script = scripts_[number_of(symbol)];
    if (script.begin == Script::unwritten) script = write(alphabet_[symbol]);
    return script;
  }
  const Step& operator[](StepId id) const { return steps_[number_of(id)]; }

 private:
  Script write(const Symbol& symbol);
  Marks add_steps(const Role& role, const Symbol& passing);
  Step step_of(const Action& action, const Symbol& passing);

  const Grammar& grammar_;
  const Alphabet& alphabet_;
  Names& names_;
  Namer& namer_;
  std::vector<Script> scripts_;  // by symbol
  std::vector<Step> steps_;
};

}  // namespace ramka
