#include "grammar/engine/observer.h"

#include <algorithm>
#include <array>

namespace ramka {

using Kind = Action::Kind;

Observer::Observer(const Scripts& scripts, const WordSymbols& words, Names& names, Namer& namer)
    : scripts_(scripts),
      words_(words),
      namer_(namer),
      empty_frame_(names.frames.id_of(std::string(empty_frame))),
      no_verb_(names.reasons.id_of("no verb")),
      several_verbs_(names.reasons.id_of("several verbs")),
      no_lemma_(names.reasons.id_of("a verb with no lemma")) {}

void Observer::start(const Batch& batch, Analysis& analysis) {
  batch_ = &batch;
  analysis_ = &analysis;
  analysis.observations.clear();
  analysis.fillers.clear();
  analysis.drops.clear();
}

void Observer::take(uint32_t sentence, std::span<Member> members, Marks marks) {
  // The members whose condition holds are counted by kind and moved to the front. Conditions are hard to
  // predict, so every member is copied, and one that fails is then overwritten.
  std::array<uint32_t, Action::kind_count> counts{};
  Member* kept_end = members.data();
  for (const Member& member : members) {
    const Step& step = scripts_[member.step];
    const auto holds = static_cast<uint32_t>(step.condition.holds(marks));
    counts[number_of(step.kind)] += holds;
    *kept_end = member;
    kept_end += holds;
  }
  const std::span<const Member> kept(members.data(), kept_end);
  const auto has = [&](Kind kind) { return counts[number_of(kind)] > 0; };
  const auto drop = [&](ReasonId reason) {
    analysis_->drops.push_back({sentence, reason, kept.front().span.first, kept.back().span.last});
  };

  if (!has(Kind::verb)) {
    if (has(Kind::slot)) drop(no_verb_);
  } else if (counts[number_of(Kind::verb)] > 1) {
    drop(several_verbs_);
  } else if (has(Kind::drop)) {
    drop(first_step(kept, Kind::drop).reason);
  } else {
    std::optional<SlotNameId> aside;
    if (has(Kind::aside)) aside = std::get<SlotNameId>(first_step(kept, Kind::aside).text);
    for (const Member& member : kept) {
      const Kind kind = scripts_[member.step].kind;
      if (kind == Kind::verb || kind == Kind::share) observe(sentence, kept, member, aside);
    }
  }
}

// One of the members must be of that kind.
const Step& Observer::first_step(std::span<const Member> members, Kind kind) const {
  const auto is_of_kind = [&](const Member& member) { return scripts_[member.step].kind == kind; };
  return scripts_[std::ranges::find_if(members, is_of_kind)->step];
}

// In a clause that is set `aside`, that text is a note of the verb and goes before the name of each slot. The
// clause's own notes are not counted.
void Observer::observe(uint32_t sentence, std::span<const Member> members, const Member& verb,
                       std::optional<SlotNameId> aside) {
  const auto next_filler = static_cast<uint32_t>(analysis_->fillers.size());
  Observation observation{.span = verb.span,
                          .sentence = sentence,
                          .verb = namer_.verb(verb.span.head, scripts_[verb.step].lemma),
                          .frame = aside ? FrameId::aside : empty_frame_,
                          .fillers_begin = next_filler,
                          .fillers_end = next_filler};
  if (observation.verb == Namer::nameless) [[unlikely]] {
    analysis_->drops.push_back({sentence, no_lemma_, members.front().span.first, members.back().span.last});
    return;
  }
  Position after_verb = Position::next;  // until a slot has followed the verb
  for (const Member& member : members) {
    const Step& step = scripts_[member.step];
    if (!gives_name(step.kind)) continue;
    const SlotNameId name = namer_.slot(step.text, member.span, step.name_lemma);
    if (step.kind == Kind::join || step.kind == Kind::prefix) {
      observation.verb = step.kind == Kind::join ? namer_.joined(observation.verb, name)
                                                 : namer_.prefixed(observation.verb, name);
      continue;
    }
    const bool is_slot = step.kind == Kind::slot;
    const bool follows_verb = member.span.head > verb.span.head;
    const Position position = follows_verb ? after_verb : Position::before;
    if (follows_verb && is_slot) after_verb = Position::later;
    if (!aside) {
      add_filler(observation, member, name, position, /*note=*/!is_slot);
    } else if (is_slot) {
      add_filler(observation, member, namer_.slot_aside(*aside, name), position, /*note=*/true);
    }
  }
  if (aside) add_filler(observation, verb, *aside, Position::before, /*note=*/true);
  analysis_->observations.push_back(observation);
}

// A slot counts once in a clause, with its first filler that is really there.
void Observer::add_filler(Observation& observation, const Member& member, SlotNameId slot, Position position,
                          bool note) {
  const Filler filler{.span = member.span,
                      .slot = slot,
                      .lemma = scripts_[member.step].lemma,
                      .position = position,
                      .head_class = words_.class_of(batch_->segments[member.span.head].set),
                      .note = note,
                      .implied = member.span.head == observation.span.head};
  for (Filler& earlier : std::span(analysis_->fillers).subspan(observation.fillers_begin)) {
    if (earlier.slot != slot) continue;
    if (earlier.implied) earlier = filler;
    return;
  }
  analysis_->fillers.push_back(filler);
  ++observation.fillers_end;
  if (!note) observation.frame = namer_.extended(observation.frame, slot);
}

}  // namespace ramka
