#include "grammar/engine/scripts.h"

#include <algorithm>

#include "tally/sums/frame.h"

namespace ramka {

using Kind = Action::Kind;

Script Scripts::write(const Symbol& symbol) {
  Script script{.begin = static_cast<uint32_t>(steps_.size())};
  for (const Role& role : grammar_.roles) {
    const Symbol passing = symbol.passing(role.test);
    if (passing.readings.empty()) continue;
    script.marks = add_steps(role, passing);
    break;
  }
  script.end = steps_.size();
  return script;
}

// Returns the marks that need no step: those that are set without a condition, by a role that stays within
// one clause.
Marks Scripts::add_steps(const Role& role, const Symbol& passing) {
  const bool stays_in_clause = std::ranges::none_of(role.actions, bounds_clause, &Action::kind);
  Marks marks = 0;
  for (const Action& action : role.actions) {
    if (action.kind == Kind::mark && action.condition.always_holds() && stays_in_clause) {
      marks |= action.marks;
    } else {
      steps_.push_back(step_of(action, passing));
    }
  }
  return marks;
}

// Of the readings that pass the role's test, the first gives the lemma and the case.
Step Scripts::step_of(const Action& action, const Symbol& passing) {
  const Symbol::Reading& reading = passing.readings.front();
  Step step{.kind = action.kind,
            .condition = action.condition,
            .marks = action.marks,
            .lemma = reading.lemma,
            .name_lemma = passing.naming_lemma()};
  switch (action.kind) {
    case Kind::slot:
    case Kind::prefix:
    case Kind::join: step.text = namer_.prepare(action.text, reading.facts); break;
    case Kind::note: step.text = namer_.prepare(note_mark + action.text, reading.facts); break;
    case Kind::aside: step.text = names_.slots.id_of(note_mark + action.text); break;
    case Kind::drop: step.reason = names_.reasons.id_of(action.text); break;
    default: break;
  }
  return step;
}

}  // namespace ramka
