#include "grammar/clauses.h"

#include <algorithm>

namespace ramka {

using Kind = Action::Kind;

Clauses::Clauses(const Grammar& grammar, const Interner<Symbol>& symbols, const WordSymbols& words,
                 Names& names)
    : grammar_(grammar),
      symbols_(symbols),
      words_(words),
      names_(names),
      namer_(grammar, names),
      empty_frame_(namer_.empty()),
      no_verb_(names.reasons.id_of("no verb")),
      several_verbs_(names.reasons.id_of("several verbs")) {}

void Clauses::write_script(uint32_t symbol) {
  Script& script =
      scripts_[symbol] = {.begin = static_cast<uint32_t>(steps_.size()), .edge = symbols_[symbol].is_edge()};
  for (const Role& role : grammar_.roles) {
    const Symbol passing = symbols_[symbol].passing(role.test);
    if (script.edge || passing.readings.empty()) continue;
    const Symbol::Reading& reading = passing.readings.front();
    const bool restructures =
        std::ranges::any_of(role.actions, [](const Action& action) { return action.kind > Kind::mark; });
    for (const Action& action : role.actions) {
      if (action.kind == Kind::mark && action.tested == 0 && !restructures) {
        script.marks |= action.marks;
        continue;
      }
      const std::string text =
          action.kind == Kind::note || action.kind == Kind::aside ? note_mark + action.text : action.text;
      steps_.push_back({action.kind, action.unless, static_cast<uint16_t>(reading.lemma),
                        static_cast<uint16_t>(passing.naming_lemma()), action.marks, action.tested,
                        action.expected,
                        action.kind == Kind::drop    ? Namer::Template{names_.reasons.id_of(text)}
                        : action.kind == Kind::aside ? Namer::Template{names_.slots.id_of(text)}
                                                     : namer_.prepare(text, reading.facts)});
    }
    break;
  }
  script.end = steps_.size();
}

void Clauses::read(const Batch& batch, const Items& items, Analysis& analysis) {
  batch_ = &batch;
  analysis_ = &analysis;
  analysis.observations.clear();
  analysis.fillers.clear();
  analysis.drops.clear();
  namer_.start(batch);
  scripts_.resize(symbols_.size());
  for (size_t i = 0; i < items.size; ++i) {
    if (scripts_[items.symbols[i]].begin == Script::unknown) write_script(items.symbols[i]);
    const Script script = scripts_[items.symbols[i]];
    clause_.marks |= script.marks;
    for (uint32_t index = script.begin; index < script.end; ++index) {
      const Step& step = steps_[index];
      if (step.kind < Kind::mark) {
        deferred_.push_back({index, items.spans[i]});
      } else if (step.applies(clause_.marks)) {
        restructure(step);
      }
    }
    if (!script.edge) continue;
    for (finish(); !outer_.empty(); finish()) {
      clause_ = outer_.back();
      outer_.pop_back();
    }
    clause_ = {};
    sentence_ = items.spans[i].head;
  }
}

void Clauses::restructure(const Step& step) {
  if (step.kind == Kind::mark) {
    clause_.marks |= step.marks;
  } else if (step.kind == Kind::split) {
    finish();
    clause_.marks &= step.marks;
  } else if (step.kind == Kind::open) {
    outer_.push_back(std::exchange(clause_, {.first = deferred_.size()}));
  } else if (!outer_.empty()) {
    finish();
    clause_ = outer_.back();
    outer_.pop_back();
  }
}

void Clauses::finish() {
  if (deferred_.size() == clause_.first) return;
  Deferred* const begin = &deferred_[clause_.first];
  Deferred* end = begin;
  std::array<uint32_t, static_cast<size_t>(Kind::mark)> counts{};
  for (const Deferred& member : std::span(deferred_).subspan(clause_.first)) {
    const Step& step = steps_[member.step];
    const unsigned applies = step.applies(clause_.marks) ? 1 : 0;
    counts[static_cast<size_t>(step.kind)] += applies;
    *end = member;
    end += applies;
  }
  const std::span<const Deferred> members(begin, end);
  const auto count = [&](Kind kind) { return counts[static_cast<size_t>(kind)]; };
  const auto text_of_first = [&](Kind kind) {
    return steps_[std::ranges::find(members, kind,
                                    [&](const Deferred& member) { return steps_[member.step].kind; })
                      ->step]
        .text.id;
  };
  if (count(Kind::verb) == 1 && count(Kind::drop) == 0) {
    const auto aside = count(Kind::aside) > 0 ? std::optional(text_of_first(Kind::aside)) : std::nullopt;
    for (const Deferred& member : members) {
      const Kind kind = steps_[member.step].kind;
      if (kind == Kind::verb || kind == Kind::share) observe(members, member, aside);
    }
  } else if (count(Kind::verb) + count(Kind::slot) > 0) {
    const uint32_t reason = count(Kind::verb) == 0  ? no_verb_
                            : count(Kind::verb) > 1 ? several_verbs_
                                                    : text_of_first(Kind::drop);
    analysis_->drops.push_back({sentence_, reason, members.front().span.first, members.back().span.last});
  }
  deferred_.resize(clause_.first);
}

void Clauses::observe(std::span<const Deferred> members, const Deferred& verb,
                      std::optional<uint32_t> aside) {
  const auto first = static_cast<uint32_t>(analysis_->fillers.size());
  Observation observation{verb.span,    sentence_, namer_.verb(verb.span.head, steps_[verb.step].lemma),
                          empty_frame_, first,     first};
  bool next_taken = false;
  for (const Deferred& member : members) {
    const Step& step = steps_[member.step];
    if (step.kind > Kind::join) continue;
    const uint32_t name = namer_.slot(step.text, member.span, step.name_lemma);
    if (step.kind == Kind::join) {
      observation.verb = namer_.joined(observation.verb, name);
      continue;
    }
    const bool after = member.span.head > verb.span.head;
    const Position position = !after ? Position::before : next_taken ? Position::later : Position::next;
    next_taken = next_taken || (after && step.kind == Kind::slot);
    if (!aside) {
      add_filler(member, name, step.kind == Kind::note, observation, position);
    } else if (step.kind == Kind::slot) {
      add_filler(member, namer_.aside(*aside, name), true, observation, position);
    }
  }
  if (aside) {
    add_filler(verb, *aside, true, observation, Position::before);
    observation.frame = Observation::aside;
  }
  analysis_->observations.push_back(observation);
}

// A slot counts once in a clause, with its first filler that is really there.
void Clauses::add_filler(const Deferred& member, uint32_t slot, bool note, Observation& observation,
                         Position position) {
  const Filler filler{member.span,
                      slot,
                      steps_[member.step].lemma,
                      position,
                      words_.class_of(batch_->segments[member.span.head].set),
                      note,
                      member.span.head == observation.span.head};
  for (Filler& earlier : std::span(analysis_->fillers).subspan(observation.first_filler)) {
    if (earlier.slot != slot) continue;
    if (earlier.implied) earlier = filler;
    return;
  }
  analysis_->fillers.push_back(filler);
  ++observation.last_filler;
  if (!note) observation.frame = namer_.extended(observation.frame, slot);
}

}  // namespace ramka
