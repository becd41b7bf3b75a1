#include "grammar/engine/moves.h"

#include <algorithm>

namespace ramka {

Moves::Moves(const Stage& stage) : stage_(stage) {
  states_.id_of({});   // becomes RuleStateId::between_rules
  recipes_.id_of({});  // becomes RecipeId::copy
}

// Gives the transition by which the rule that is under way consumes the item, or nothing if it has ended. Of
// the ways that lead to success, the rule takes the one that it prefers.
std::optional<Transition> Moves::continuation(const RuleState& state, const Prospect& prospect) const {
  if (state.atom == AtomId::none) return std::nullopt;
  const auto succeeds = [&](Transition next) {
    return next.ends_rule() || (prospect.may_continue_with(stage_.atom(next.atom)) &&
                                (prospect.inflections_for(next.atom) & state.agreed).any());
  };
  const std::vector<Transition>& follow = stage_.atom(state.atom).follow;
  const auto preferred = std::ranges::find_if(follow, succeeds);
  if (preferred == follow.end() || !stage_.consumes(*preferred)) return std::nullopt;
  return *preferred;
}

// Gives the transition into the first rule that matches from the item on, if any does.
std::optional<Transition> Moves::start(const Prospect& prospect) const {
  for (const Transition first : stage_.starts) {
    if (prospect.inflections_for(first.atom).any()) return first;
  }
  return std::nullopt;
}

Move Moves::from(RuleStateId state_id, const Prospect& prospect) {
  RuleState state = states_[state_id];
  std::optional<Transition> taken = continuation(state, prospect);
  if (!taken) {
    state = {};
    taken = start(prospect);
  }
  Move move;
  if (!taken) return move;

  const Atom& atom = stage_.atom(taken->atom);
  state.atom = taken->atom;
  state.agreed &= prospect.inflections_for(taken->atom);
  if (atom.group && !taken->opens_group) {
    move.parts = Move::last;
  } else {
    state = {.atom = state.atom, .agreed = state.agreed};  // the phrase before, if any, is complete
  }
  if (atom.group && stage_.groups[*atom.group].skip) {
    move.skips = 1;
  } else if (atom.group) {
    add_to_phrase(state, move);
  }

  // A rule that can consume nothing more needs no state of its own, which keeps the states few.
  if (std::ranges::any_of(atom.follow, [&](Transition next) { return stage_.consumes(next); }))
    move.next = states_.id_of(state);
  return move;
}

// The head is the first item that is marked '^', or else the first of all. The name is the group's literal,
// or else that of the first item marked '@', or else the head's.
void Moves::add_to_phrase(RuleState& state, Move& move) {
  const Atom& atom = stage_.atom(state.atom);
  const std::optional<LiteralId> literal = stage_.groups[*atom.group].name;
  if (literal && move.opens()) move.set_literal_name(*literal);

  const bool named = literal || state.namer != AtomId::none;
  if (move.opens() || (atom.head && !stage_.atom(state.head).head)) {
    state.head = state.atom;
    move.parts |= Move::head;
    if (!named) move.parts |= Move::name;
  }
  if (atom.names && !named) {
    state.namer = state.atom;
    move.parts |= Move::name;
  }

  if (atom.agreement != Agreement::none) state.phrase_agrees = true;
  move.recipe =
      recipes_.id_of({state.head, state.namer, state.phrase_agrees ? state.agreed : all_inflections()});
}

}  // namespace ramka
