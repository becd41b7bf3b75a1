#pragma once

#include "grammar/namer.h"
#include "grammar/word_symbols.h"

namespace ramka {

// Gives each item that the stages leave its role, and turns the clauses that they form into observations.
class Clauses {
 public:
  Clauses(const Grammar& grammar, const Interner<Symbol>& symbols, const WordSymbols& words, Names& names);
  void read(const Batch& batch, const Items& items, Analysis& analysis);

 private:
  // An action, made ready for the items of one symbol.
  struct Step {
    Action::Kind kind;
    bool unless;
    uint16_t lemma;
    uint16_t name_lemma;
    Marks marks;
    Marks tested;
    Marks expected;
    Namer::Template text;  // for `drop`, a reason

    [[nodiscard]] bool applies(Marks present) const { return ((present & tested) == expected) != unless; }
  };
  struct Script {
    static constexpr uint32_t unknown = ~0U;
    uint32_t begin = unknown;  // into steps_
    uint32_t end = 0;
    Marks marks = 0;  // set at once, whatever the clause
    bool edge = false;
  };
  // A step that waits for the end of its clause, when the marks are known.
  struct Deferred {
    uint32_t step;
    Span span;
  };
  struct Clause {
    size_t first = 0;  // into deferred_
    Marks marks = 0;
  };

  void write_script(uint32_t symbol);
  void restructure(const Step& step);
  void finish();
  void observe(std::span<const Deferred> members, const Deferred& verb, std::optional<uint32_t> aside);
  void add_filler(const Deferred& member, uint32_t slot, bool note, Observation& observation,
                  Position position);

  const Grammar& grammar_;
  const Interner<Symbol>& symbols_;
  const WordSymbols& words_;
  Names& names_;
  Namer namer_;
  uint32_t empty_frame_;
  uint32_t no_verb_;
  uint32_t several_verbs_;
  std::vector<Script> scripts_;  // by symbol
  std::vector<Step> steps_;

  const Batch* batch_ = nullptr;
  Analysis* analysis_ = nullptr;
  uint32_t sentence_ = 0;
  Clause clause_;
  std::vector<Clause> outer_;
  std::vector<Deferred> deferred_;
};

}  // namespace ramka
