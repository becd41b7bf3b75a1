#pragma once

#include "grammar/engine/observer.h"

namespace ramka {

// Divides the items that the last stage leaves into clauses, by playing the script of each item in turn.
//
// `mark`, `break`, `open` and `close` act at once. Any other step becomes a member of the current clause and
// waits for its end, when the marks are known. Clauses nest, so their members lie on one stack. Take
// "Chłopca, którego znam, nie lubię" (the boy, whom I know, I do not like), where the commas open and close:
//
//   item      step              members                  marks
//   Chłopca   slot              Chłopca
//   ,         open              Chłopca |
//   którego   slot              Chłopca | którego
//   znam      verb              Chłopca | którego znam
//   ,         close             Chłopca                             "którego znam" goes to the Observer
//   nie       mark Negated      Chłopca                  Negated
//   lubię     verb              Chłopca lubię            Negated
//   edge                                                            so does "Chłopca lubię", with its mark
class Clauses {
 public:
  // `alphabet` is that of the last stage. The names of all that is found are added to `names`.
  Clauses(const Grammar& grammar, const Alphabet& alphabet, const WordSymbols& words, Names& names,
          const CacheLimits& limits);
  Clauses(const Clauses&) = delete;
  Clauses& operator=(const Clauses&) = delete;

  // Replaces `analysis` by the observations and drops of a batch's items.
  void read(const Batch& batch, const Items& items, Analysis& analysis);

 private:
  struct Clause {
    size_t first_member = 0;
    Marks marks = 0;
  };

  void act_at_once(const Step& step);
  void hand_over_members();
  void close_inner_clause();
  void end_sentence();

  Namer namer_;
  Scripts scripts_;
  Observer observer_;

  uint32_t sentence_ = 0;
  Clause clause_;                // the current one
  std::vector<Clause> outer_;    // those that it interrupts, the outermost first
  std::vector<Member> members_;  // of them all
};

}  // namespace ramka
