#pragma once

#include "grammar/engine/analysis.h"
#include "grammar/engine/scripts.h"

namespace ramka {

// A member of a clause is one deferred step of one of its items.
struct Member {
  StepId step;
  Span span;
};

// Turns each clause that has ended into observations, or records why it gives none.
class Observer {
 public:
  Observer(const Scripts& scripts, const WordSymbols& words, Names& names, Namer& namer);

  // Empties `analysis`, which will get the results of the clauses of this batch.
  void start(const Batch& batch, Analysis& analysis);
  // Takes a clause of a sentence, with the marks that it had at its end. `members` is overwritten.
  void take(uint32_t sentence, std::span<Member> members, Marks marks);

 private:
  [[nodiscard]] const Step& first_step(std::span<const Member> members, Action::Kind kind) const;
  void observe(uint32_t sentence, std::span<const Member> members, const Member& verb,
               std::optional<SlotNameId> aside);
  void add_filler(Observation& observation, const Member& member, SlotNameId slot, Position position,
                  bool note);

  const Scripts& scripts_;
  const WordSymbols& words_;
  Namer& namer_;
  FrameId empty_frame_;
  ReasonId no_verb_;
  ReasonId several_verbs_;
  ReasonId no_lemma_;

  const Batch* batch_ = nullptr;
  Analysis* analysis_ = nullptr;
};

}  // namespace ramka
