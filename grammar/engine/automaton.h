#pragma once

#include <array>

#include "grammar/engine/moves.h"
#include "runtime/containers/key_table.h"

namespace ramka {

// Applies the rules of one stage in linear time. It finds what a backtracking matcher would, but knows before
// it enters a rule whether that will succeed. Take the stage `[NP: =adj* ^=subst];`, call its two atoms A and
// N, and let it read "chory nowe buty kupił" (the sick one bought new shoes):
//
//   item        edge   chory      nowe        buty         kupił   edge
//   signature   -      A sg:nom   A pl:acc    N pl:acc     -       -       the atoms that match the item
//   prospect    -      -          A pl:acc    N pl:acc     -       -       1. from the right
//   move        copy   copy       open an NP  extend it,   copy    copy    2. from the left
//                                             as its head
//   output      edge   chory      [NP nowe buty]           kupił   edge    3. from the left
//
// 1. An item's prospect keeps those atoms of its signature from which the rule can be completed. N can end
//    the rule, so it stays at "buty". A stays at "nowe", since N can follow it and they agree. At "chory" it
//    goes: all that can follow is plural. See prospects.h.
// 2. Each item is given to the first atom, in order of preference, that is in its prospect and agrees with
//    the rule so far. That choice never has to be taken back. See moves.h.
// 3. The moves are carried out, and each phrase gets a symbol that is made from its head's. See recipe.h.
//
// Each of the three steps is a function of a few ids. It is worked out when first needed and then remembered,
// so that most items cost three table lookups.
class Automaton {
 public:
  // Reads the symbols of `input`, and adds those that it writes to `output`, with only the facts that are
  // `needed` later. `all_labels` has the facts of every label in the grammar.
  Automaton(const Stage& stage, const Facts& all_labels, const Facts& needed, const Alphabet& input,
            Alphabet& output);

  // Replaces `output` by what the stage makes of `input`.
  void run(const Items& input, Items& output);
  // Gives the weight of all that it remembers, in the units of CacheLimits.
  [[nodiscard]] size_t weight() const;

 private:
  struct SymbolTraits {
    SignatureId signature;
    // Stands for the symbol as a namer. It is the edge for all that can only give their first lemma as a
    // name, so that the phrases which they name share one entry in phrase_table_.
    SymbolId as_namer;
  };

  // Each lookup of the first two passes needs the result of the one before. So the items are cut at edges
  // into lanes, which take turns, and the processor can wait for the lookups of all lanes at once.
  static constexpr size_t lane_count = 8;
  using LaneBounds = std::array<size_t, lane_count + 1>;

  void learn_new_symbols();
  [[nodiscard]] LaneBounds cut_into_lanes(const Items& input) const;
  void find_prospects(const Items& input, const LaneBounds& lanes);
  void choose_moves(const LaneBounds& lanes);
  void write_items(const Items& input, Items& output);
  SymbolId make_symbol(RecipeId recipe_id, SymbolId head, SymbolId namer);

  const Stage& stage_;
  Facts all_labels_;
  Facts needed_;
  const Alphabet& input_;
  Alphabet& output_;

  Prospects prospects_;
  Moves moves_;
  std::vector<SymbolTraits> traits_;     // by input symbol
  KeyTable<ProspectId> prospect_table_;  // by the following prospect and a signature
  KeyTable<Move> move_table_;            // by a rule state and a prospect
  KeyTable<SymbolId> phrase_table_;      // by a head's symbol, a recipe and a namer's symbol

  std::vector<ProspectId> prospect_at_;  // by item of the batch
  std::vector<Move> move_at_;            // likewise
};

}  // namespace ramka
