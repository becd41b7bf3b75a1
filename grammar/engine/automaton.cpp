#include "grammar/engine/automaton.h"

#include <algorithm>

namespace ramka {
namespace {

// A key holds up to three ids of 21 bits each, the first of them lowest. Its top bit keeps it from being 0.
constexpr unsigned key_id_bits = 21;
static_assert(ids_fit(symbol_weight, key_id_bits), "symbols, and signatures, which are no more than they");
static_assert(ids_fit(prospect_weight, key_id_bits));
static_assert(ids_fit(lookup_weight, key_id_bits), "rule states, which are no more than the moves");
static_assert(ids_fit(recipe_weight, key_id_bits));

template <typename First, typename Second, typename Third = SymbolId>
constexpr uint64_t key_of(First first, Second second, Third third = {}) {
  return uint64_t{1} << (3 * key_id_bits) | uint64_t{number_of(third)} << (2 * key_id_bits) |
         uint64_t{number_of(second)} << key_id_bits | number_of(first);
}

// A lookup that misses reads its ids back from the key, so that the loop need not keep them in registers.
template <typename Id>
constexpr Id id_in(uint64_t key, unsigned place) {
  return static_cast<Id>((key >> (place * key_id_bits)) & ((1U << key_id_bits) - 1));
}

// Calls `step(lane, steps done there)` once for each item: in each lane in turn for as long as all have
// items left, and then for the rest of each.
template <size_t Bounds, typename Visit>
[[gnu::always_inline]] inline void interleave(const std::array<size_t, Bounds>& lanes, Visit step) {
  size_t shortest = lanes.back();
  for (size_t lane = 0; lane + 1 < Bounds; ++lane)
    shortest = std::min(shortest, lanes[lane + 1] - lanes[lane]);
  for (size_t done = 0; done < shortest; ++done) {
#pragma GCC unroll 8
    for (size_t lane = 0; lane + 1 < Bounds; ++lane) step(lane, done);
  }
  for (size_t lane = 0; lane + 1 < Bounds; ++lane) {
    for (size_t done = shortest; done < lanes[lane + 1] - lanes[lane]; ++done) step(lane, done);
  }
}

// An output item, as far as it has been put together. Which parts an input item supplies is too irregular for
// the processor to predict, so they are chosen with masks and not with branches.
class OpenItem {
 public:
  // Replaces some of the parts, a set of Move::Part, by those of an input item.
  void take(unsigned parts, const Span& span, SymbolId symbol) {
    constexpr uint64_t one_in_each_half = 0x1'0000'0001U;
    const Words& mask = masks[parts];
    words_.span = blend(words_.span, std::bit_cast<uint64_t>(span), mask.span);
    words_.symbols = blend(words_.symbols, number_of(symbol) * one_in_each_half, mask.symbols);
  }
  void name_by_literal(LiteralId id) {
    const Span named{.name = Span::name_for(id)};
    words_.span = blend(words_.span, std::bit_cast<uint64_t>(named), masks[Move::name].span);
  }
  [[nodiscard]] Span span() const { return std::bit_cast<Span>(words_.span); }
  [[nodiscard]] SymbolId head() const { return static_cast<SymbolId>(static_cast<uint32_t>(words_.symbols)); }
  [[nodiscard]] SymbolId namer() const { return static_cast<SymbolId>(words_.symbols >> 32U); }

 private:
  struct Words {
    uint64_t span;
    uint64_t symbols;  // the head's in the low half, and the namer's in the high one
  };

  // For each set of parts, these are the bits that they take up.
  static constexpr auto masks = [] {
    std::array<Words, Move::all_parts + 1> table{};
    for (unsigned parts = 0; parts < table.size(); ++parts) {
      const auto ones = [&](Move::Part part) { return (parts & part) != 0 ? ~0U : 0U; };
      const auto field = [&](Move::Part part) { return static_cast<uint16_t>(ones(part)); };
      const Span span{field(Move::head), field(Move::first), field(Move::last), field(Move::name)};
      table.at(parts) = {std::bit_cast<uint64_t>(span), uint64_t{ones(Move::name)} << 32U | ones(Move::head)};
    }
    return table;
  }();

  // Gives the bits of `fresh` where the mask has ones, and those of `old` elsewhere.
  static uint64_t blend(uint64_t old, uint64_t fresh, uint64_t mask) { return old ^ ((old ^ fresh) & mask); }

  Words words_{};
};

}  // namespace

Automaton::Automaton(const Stage& stage, const Facts& all_labels, const Facts& needed, const Alphabet& input,
                     Alphabet& output)
    : stage_(stage),
      all_labels_(all_labels),
      needed_(needed),
      input_(input),
      output_(output),
      prospects_(stage),
      moves_(stage) {}

size_t Automaton::weight() const {
  return (prospect_table_.size() + move_table_.size() + phrase_table_.size()) * lookup_weight +
         prospects_.size() * prospect_weight + moves_.recipe_count() * recipe_weight;
}

void Automaton::run(const Items& input, Items& output) {
  learn_new_symbols();
  prospect_at_.resize(std::max(prospect_at_.size(), input.size));
  move_at_.resize(prospect_at_.size());
  const LaneBounds lanes = cut_into_lanes(input);
  find_prospects(input, lanes);
  choose_moves(lanes);
  write_items(input, output);
}

void Automaton::learn_new_symbols() {
  while (traits_.size() < input_.size()) {
    const auto id = static_cast<SymbolId>(traits_.size());
    const Symbol& symbol = input_[id];
    const bool names_by_first_lemma = symbol.name_lemma.value_or(LemmaRank::first) == LemmaRank::first &&
                                      symbol.readings.back().lemma == LemmaRank::first;
    traits_.push_back({prospects_.signature_of(symbol), names_by_first_lemma ? SymbolId::edge : id});
  }
}

// Every lane that has items begins with an edge. The search for one ends at the last item at the latest.
Automaton::LaneBounds Automaton::cut_into_lanes(const Items& input) const {
  LaneBounds lanes{};
  for (size_t lane = 1; lane < lane_count; ++lane) {
    size_t bound = std::max(lanes.at(lane - 1), input.size * lane / lane_count);
    while (input.symbols[bound] != SymbolId::edge) ++bound;
    lanes.at(lane) = bound;
  }
  lanes.back() = input.size;
  return lanes;
}

// The three passes copy the vectors' pointers into locals: the compiler cannot tell that a lookup which
// misses leaves them alone, and would load them again for each item.
void Automaton::find_prospects(const Items& input, const LaneBounds& lanes) {
  // An edge follows each lane, and no rule can see what lies beyond that.
  std::array<ProspectId, lane_count> following{};
  following.fill(prospects_.before(ProspectId::empty, SignatureId::edge));
  const SymbolId* symbols = input.symbols.data();
  const SymbolTraits* traits = traits_.data();
  ProspectId* prospect_at = prospect_at_.data();
  interleave(
      lanes, [&](size_t lane, size_t done) __attribute__((always_inline)) {
        const size_t i = lanes[lane + 1] - 1 - done;
        const uint64_t key = key_of(following[lane], traits[number_of(symbols[i])].signature);
        following[lane] = prospect_table_.get(key, [this, key] {
          return prospects_.before(id_in<ProspectId>(key, 0), id_in<SignatureId>(key, 1));
        });
        prospect_at[i] = following[lane];
      });
}

void Automaton::choose_moves(const LaneBounds& lanes) {
  std::array<RuleStateId, lane_count> states{};
  states.fill(RuleStateId::between_rules);
  const ProspectId* prospect_at = prospect_at_.data();
  Move* move_at = move_at_.data();
  interleave(
      lanes, [&](size_t lane, size_t done) __attribute__((always_inline)) {
        const size_t i = lanes[lane] + done;
        const uint64_t key = key_of(states[lane], prospect_at[i]);
        const Move move = move_table_.get(key, [this, key] {
          return moves_.from(id_in<RuleStateId>(key, 0), prospects_[id_in<ProspectId>(key, 1)]);
        });
        move_at[i] = move;
        states[lane] = move.next;
      });
}

// No branch asks whether a phrase ends. After every input item, the open item is written out as if it were
// complete, and the next write goes to the same place unless a new item opens. A skipped item is written too,
// and then overwritten, by the last edge at the latest.
void Automaton::write_items(const Items& input, Items& output) {
  output.start(input.size);
  const SymbolId* symbols = input.symbols.data();
  const Span* spans = input.spans.data();
  const Move* move_at = move_at_.data();
  const SymbolTraits* traits = traits_.data();
  SymbolId* symbols_out = output.symbols.data();
  Span* spans_out = output.spans.data();

  OpenItem open;
  size_t place = 0;             // of the open item in the output
  bool place_is_taken = false;  // whether what was last written there is to stay
  for (size_t i = 0, size = input.size; i < size; ++i) {
    const Move move = move_at[i];
    open.take(move.parts, spans[i], symbols[i]);
    if (move.has_literal_name()) [[unlikely]] {
      open.name_by_literal(move.literal_name());
    }
    const bool needs_new_place = move.opens() && place_is_taken;
    place += static_cast<size_t>(needs_new_place);
    place_is_taken = move.skips == 0;

    spans_out[place] = open.span();
    const SymbolId namer = open.namer();
    const uint64_t key = key_of(open.head(), move.recipe, traits[number_of(namer)].as_namer);
    symbols_out[place] = phrase_table_.get(key, [this, key, namer] {
      return make_symbol(id_in<RecipeId>(key, 1), id_in<SymbolId>(key, 0), namer);
    });
  }
  output.size = place + 1;
}

SymbolId Automaton::make_symbol(RecipeId recipe_id, SymbolId head, SymbolId namer) {
  const Recipe& recipe = moves_.recipe(recipe_id);
  if (recipe.copies()) return output_.id_of(input_[head].normalised(needed_));
  return output_.id_of(recipe.make(stage_, all_labels_, input_[head], input_[namer]).normalised(needed_));
}

}  // namespace ramka
