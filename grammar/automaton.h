#pragma once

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
  [[nodiscard]] size_t remembered() const { return backward_.size() + forward_.size(); }

 private:
  // Atoms, ascending, each with the inflections under which it holds.
  using Atoms = std::vector<std::pair<uint32_t, Inflections>>;

  // What the rest of the sentence allows.
  struct Prospect {
    Atoms atoms;
    bool at_edge = false;

    // The inflections under which a rule that is under way can take `edge` to success.
    [[nodiscard]] Inflections allows(Edge edge, const Stage& stage) const;
    bool operator==(const Prospect&) const = default;
    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, const Prospect& self) {
      return Hash::combine(std::move(hash), self.atoms, self.at_edge);
    }
  };

  // How far a rule has got.
  struct Progress {
    uint32_t atom = Edge::accept;  // the last one matched; `accept` between rules
    Inflections agreed = ~Inflections();
    bool skipped = false;  // the last item written is to be overwritten
    Symbol head;           // the rest describe the open phrase
    Agreement head_agreement = Agreement::none;
    bool head_fixed = false;
    bool name_fixed = false;
    bool agrees = false;

    bool operator==(const Progress&) const = default;
    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, const Progress& self) {
      return Hash::combine(std::move(hash), self.atom, self.agreed, self.head);
    }
  };

  // A move of the pass from the left: the next Progress, and how to write the item.
  struct Move {
    uint64_t next : 21;
    uint64_t symbol : 21;
    uint64_t advance : 1;
    uint64_t takes : 4;  // the fields of the Span that come from this item
    uint64_t name : 16;  // a literal name, or 0
  };

  const Atoms& matching(uint32_t symbol);
  uint32_t look_back(uint32_t prospect, uint32_t symbol);
  [[nodiscard]] Edge choose(const std::vector<Edge>& edges, const Inflections& agreed,
                            const Prospect& prospect) const;
  Move move(uint32_t progress, uint32_t symbol, uint32_t prospect);
  void extend_phrase(Progress& state, const Symbol& item, bool opens, Move& move) const;
  [[nodiscard]] Symbol phrase(const Progress& state) const;

  const Stage& stage_;
  Facts labels_;
  Facts needed_;
  const Interner<Symbol>& input_;
  Interner<Symbol>& output_;

  std::vector<std::optional<Atoms>> matching_;  // by symbol
  Interner<Prospect> prospects_;
  Interner<Progress> progresses_;
  KeyTable<uint32_t> backward_;
  KeyTable<Move> forward_;
  std::vector<uint32_t> prospect_at_;
};

}  // namespace ramka
