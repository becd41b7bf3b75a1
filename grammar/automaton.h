#pragma once

#include <array>

#include "grammar/symbol.h"
#include "tally/interner.h"
#include "tally/key_table.h"

namespace ramka {

// Applies the rules of one stage in linear time. A pass from the right finds, at each item, the atoms from
// which a rule can still succeed; a pass from the left then follows the preferred rule without ever
// backtracking. Each move of either pass is worked out when first needed and then remembered.
class Automaton {
 public:
  // Later stages look only at the `needed` facts.
  Automaton(const Stage& stage, const Facts& labels, const Facts& needed, const Interner<Symbol>& input,
            Interner<Symbol>& output);

  void run(const Items& input, Items& output);
  [[nodiscard]] size_t remembered() const {
    return backward_.size() + forward_.size() + made_.size() + size_t{prospects_.size()} * 16 +
           size_t{recipes_.size()} * 4;
  }

 private:
  // Atoms, ascending, each with the inflections under which it holds.
  using Atoms = std::vector<std::pair<uint32_t, Inflections>>;

  // What the rest of the sentence allows.
  struct Prospect {
    Atoms atoms;
    bool at_edge = false;

    // A rule may begin at an edge or look ahead to one, but never crosses it.
    [[nodiscard]] bool admits(const Atom& atom) const { return !at_edge || atom.lookahead; }
    // The inflections under which a rule that is under way can take `edge` to success.
    [[nodiscard]] Inflections allows(Edge edge, const Stage& stage) const;
    bool operator==(const Prospect&) const = default;
    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, const Prospect& self) {
      return Hash::combine(std::move(hash), self.atoms, self.at_edge);
    }
  };

  // How to make a phrase's symbol from those of its head and of the item that names it.
  struct Recipe {
    uint32_t head = Edge::accept;  // the atom that matched it; `accept` for an item that is only copied
    uint32_t namer = Edge::accept;
    bool literal_name = false;
    Inflections agreed = ~Inflections();

    bool operator==(const Recipe&) const = default;
    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, const Recipe& self) {
      return Hash::combine(std::move(hash), self.head, self.namer, self.agreed);
    }
  };

  // How far a rule has got.
  struct Progress {
    uint32_t atom = Edge::accept;  // the last one matched; `accept` between rules
    Recipe recipe;                 // of the open phrase; its inflections are those of the whole rule
    bool agrees = false;           // whether the open phrase has an atom that does

    bool operator==(const Progress&) const = default;
    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, const Progress& self) {
      return Hash::combine(std::move(hash), self.atom, self.recipe);
    }
  };

  // A move of the pass from the left: the next Progress, and how to write the item.
  struct Move {
    uint32_t next : 24;
    uint32_t takes : 8;  // the fields that come from this item
    uint32_t recipe : 19;
    uint32_t skips : 1;
    uint32_t name : 12;  // 1 + the index of a literal name, or 0
  };

  // Symbols that match the same atoms alike are of one kind, and the passes see no more than that.
  struct Known {
    uint32_t kind;      // 0 for an edge
    uint32_t as_namer;  // 0 if it has only one lemma to give as a name, and otherwise itself
  };

  // Items are cut at edges into lanes, whose lookups do not wait for each other.
  static constexpr size_t lane_count = 8;
  using Lanes = std::array<size_t, lane_count + 1>;

  [[nodiscard]] Lanes lanes_of(const Items& input) const;
  void look_ahead(const Items& input, const Lanes& lanes);
  void follow_rules(const Lanes& lanes);
  void rewrite(const Items& input, Items& output);
  void learn_symbols();
  uint32_t look_back(uint32_t prospect, uint32_t kind);
  [[nodiscard]] Edge choose(const std::vector<Edge>& edges, const Inflections& agreed,
                            const Prospect& prospect) const;
  Move move(uint32_t progress, uint32_t prospect);
  void extend_phrase(Progress& state, bool opens, Move& move) const;
  [[nodiscard]] Symbol phrase(const Recipe& recipe, const Symbol& head, const Symbol& namer) const;

  const Stage& stage_;
  Facts labels_;
  Facts needed_;
  const Interner<Symbol>& input_;
  Interner<Symbol>& output_;

  std::vector<Known> known_;  // by symbol
  Interner<Prospect> kinds_;
  Interner<Prospect> prospects_;
  Interner<Progress> progresses_;
  Interner<Recipe> recipes_;
  KeyTable<uint32_t> backward_;
  KeyTable<Move> forward_;
  KeyTable<uint32_t> made_;

  std::vector<Inflections> allowed_;  // by atom: all empty between calls of look_back
  std::vector<uint32_t> prospect_at_;
  std::vector<Move> moves_;
};

}  // namespace ramka
