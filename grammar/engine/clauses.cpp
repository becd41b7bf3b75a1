#include "grammar/engine/clauses.h"

namespace ramka {

Clauses::Clauses(const Grammar& grammar, const Alphabet& alphabet, const WordSymbols& words, Names& names,
                 const CacheLimits& limits)
    : namer_(grammar, names, limits),
      scripts_(grammar, alphabet, names, namer_),
      observer_(scripts_, words, names, namer_) {}

void Clauses::read(const Batch& batch, const Items& items, Analysis& analysis) {
  namer_.start(batch);
  scripts_.start();
  observer_.start(batch, analysis);
  for (size_t i = 0; i < items.size; ++i) {
    if (items.symbols[i] == SymbolId::edge) {
      end_sentence();
      sentence_ = items.spans[i].next_sentence();
      continue;
    }
    const Script script = scripts_.of(items.symbols[i]);
    clause_.marks |= script.marks;
    for (uint32_t number = script.begin; number < script.end; ++number) {
      const Step& step = scripts_[StepId{number}];
      if (is_deferred(step.kind)) {
        members_.push_back({StepId{number}, items.spans[i]});
      } else if (step.condition.holds(clause_.marks)) {
        act_at_once(step);
      }
    }
  }
}

void Clauses::act_at_once(const Step& step) {
  if (step.kind == Action::Kind::mark) {
    clause_.marks |= step.marks;
  } else if (step.kind == Action::Kind::split) {
    hand_over_members();
    clause_.marks &= step.marks;
  } else if (step.kind == Action::Kind::open) {
    outer_.push_back(clause_);
    clause_ = {.first_member = members_.size()};
  } else if (step.kind == Action::Kind::close && !outer_.empty()) {
    close_inner_clause();
  }
}

// Gives the members of the current clause to the observer, and takes them off the stack.
void Clauses::hand_over_members() {
  if (members_.size() == clause_.first_member) return;
  observer_.take(sentence_, std::span(members_).subspan(clause_.first_member), clause_.marks);
  members_.resize(clause_.first_member);
}

void Clauses::close_inner_clause() {
  hand_over_members();
  clause_ = outer_.back();
  outer_.pop_back();
}

void Clauses::end_sentence() {
  while (!outer_.empty()) close_inner_clause();
  hand_over_members();
  clause_ = {};
}

}  // namespace ramka
