#pragma once

#include "grammar/engine/cache_limits.h"
#include "grammar/engine/prospects.h"
#include "grammar/engine/recipe.h"

namespace ramka {

// A rule state says how far the pass from the left has got in a rule. The default one lies between rules.
struct RuleState {
  AtomId atom = AtomId::none;              // the one that matched the last item
  Inflections agreed = all_inflections();  // those under which the rule can still be completed
  // The rest describes the phrase that is open.
  AtomId head = AtomId::none;
  AtomId namer = AtomId::none;
  bool phrase_agrees = false;  // whether any of its atoms is marked to

  bool operator==(const RuleState&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const RuleState& self) {
    return Hash::combine(std::move(hash), self.atom, self.agreed, self.head, self.namer);
  }
};

enum class RuleStateId : uint32_t { between_rules = 0 };

// A move says what the pass from the left does with one item. It is packed into 64 bits, so that it and its
// key fill a quarter of a cache line.
struct Move {
  // An output item is put together from one or more input items, and each of these parts comes from one.
  enum Part : unsigned {
    head = 1U << 0U,   // Span::head, and the head's symbol
    first = 1U << 1U,  // Span::first
    last = 1U << 2U,   // Span::last
    name = 1U << 3U,   // Span::name, and the namer's symbol
    all_parts = head | first | last | name
  };
  static constexpr unsigned state_bits = 24;
  static constexpr unsigned recipe_bits = 19;
  static constexpr unsigned literal_bits = 12;

  RuleStateId next : state_bits = RuleStateId::between_rules;
  unsigned parts : 8 = all_parts;                  // those that this item supplies
  RecipeId recipe : recipe_bits = RecipeId::copy;  // for the output item, if it were to end here
  unsigned skips : 1 = 0;                          // whether the output item is thrown away
  unsigned literal : literal_bits = 0;             // 1 + the LiteralId that names the phrase, or 0

  // Tells whether the item begins an output item, and does not extend the one before.
  [[nodiscard]] bool opens() const { return (parts & first) != 0; }
  void set_literal_name(LiteralId id) { literal = number_of(id) + 1; }
  [[nodiscard]] bool has_literal_name() const { return literal != 0; }
  [[nodiscard]] LiteralId literal_name() const { return static_cast<LiteralId>(literal - 1); }
};

static_assert(sizeof(Move) == sizeof(uint64_t));
static_assert(ids_fit(lookup_weight, Move::state_bits), "each remembered move can lead to a new state");
static_assert(ids_fit(recipe_weight, Move::recipe_bits));
static_assert(Grammar::most_literal_names < 1U << Move::literal_bits);

// Works out the moves of an Automaton's pass from the left, and numbers their states and recipes.
class Moves {
 public:
  explicit Moves(const Stage& stage);

  // Gives the move for an item with this prospect, after the items that led to a state.
  Move from(RuleStateId state_id, const Prospect& prospect);

  [[nodiscard]] const Recipe& recipe(RecipeId id) const { return recipes_[id]; }
  [[nodiscard]] size_t recipe_count() const { return recipes_.size(); }

 private:
  [[nodiscard]] std::optional<Transition> continuation(const RuleState& state,
                                                       const Prospect& prospect) const;
  [[nodiscard]] std::optional<Transition> start(const Prospect& prospect) const;
  void add_to_phrase(RuleState& state, Move& move);

  const Stage& stage_;
  Interner<RuleState, RuleStateId> states_;
  Interner<Recipe, RecipeId> recipes_;
};

}  // namespace ramka
