#include "grammar/automaton.h"

#include <algorithm>
#include <array>

namespace ramka {
namespace {

enum Field : unsigned {
  head_field = 1,
  first_field = 2,
  last_field = 4,
  name_field = 8,
  namer_field = 16,
  all_fields = 31
};

// For each set of fields, the bits that they take in a Span and in the symbols of a head and, above it, a
// namer.
constexpr auto field_masks = [] {
  std::array<std::pair<uint64_t, uint64_t>, all_fields + 1> masks{};
  for (unsigned fields = 0; fields <= all_fields; ++fields) {
    const auto bits = [&](Field field) { return (fields & field) != 0 ? ~0U : 0U; };
    const auto part = [&](Field field) { return static_cast<uint16_t>(bits(field)); };
    masks.at(fields) = {std::bit_cast<uint64_t>(
                            Span{part(head_field), part(first_field), part(last_field), part(name_field)}),
                        uint64_t{bits(namer_field)} << 32U | bits(head_field)};
  }
  return masks;
}();

constexpr uint64_t key_of(uint64_t a, uint64_t b, uint64_t c = 0) {
  return 1ULL << 63U | c << 42U | b << 21U | a;
}

constexpr uint32_t part_of(uint64_t key, unsigned index) { return (key >> (21 * index)) & ((1U << 21U) - 1); }

// Takes a step in each lane in turn for as long as all have one, and then the rest of each.
template <size_t Bounds, typename Step>
[[gnu::always_inline]] inline void interleave(const std::array<size_t, Bounds>& lanes, Step step) {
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

}  // namespace

Automaton::Automaton(const Stage& stage, const Facts& labels, const Facts& needed,
                     const Interner<Symbol>& input, Interner<Symbol>& output)
    : stage_(stage),
      labels_(labels),
      needed_(needed),
      input_(input),
      output_(output),
      allowed_(stage.atoms.size()) {
  prospects_.id_of({});
  progresses_.id_of({});
  recipes_.id_of({});
}

void Automaton::run(const Items& input, Items& output) {
  learn_symbols();
  prospect_at_.resize(std::max(prospect_at_.size(), input.size));
  moves_.resize(prospect_at_.size());
  const Lanes lanes = lanes_of(input);
  look_ahead(input, lanes);
  follow_rules(lanes);
  rewrite(input, output);
}

Automaton::Lanes Automaton::lanes_of(const Items& input) const {
  Lanes lanes{};
  for (size_t lane = 1; lane < lane_count; ++lane) {
    size_t& bound = lanes.at(lane) = std::max(lanes.at(lane - 1), input.size * lane / lane_count);
    while (known_[input.symbols[bound]].kind != 0) ++bound;
  }
  lanes.back() = input.size;
  return lanes;
}

void Automaton::look_ahead(const Items& input, const Lanes& lanes) {
  std::array<uint32_t, lane_count> prospects{};
  prospects.fill(look_back(0, 0));
  const uint32_t* symbols = input.symbols.data();
  const Known* known = known_.data();
  uint32_t* prospect_at = prospect_at_.data();
  interleave(
      lanes, [&](size_t lane, size_t done) __attribute__((always_inline)) {
        const size_t i = lanes[lane + 1] - 1 - done;
        const uint64_t key = key_of(prospects[lane], known[symbols[i]].kind);
        prospect_at[i] = prospects[lane] =
            backward_.get(key, [this, key] { return look_back(part_of(key, 0), part_of(key, 1)); });
      });
}

void Automaton::follow_rules(const Lanes& lanes) {
  std::array<uint32_t, lane_count> progresses{};
  const uint32_t* prospect_at = prospect_at_.data();
  Move* moves = moves_.data();
  interleave(
      lanes, [&](size_t lane, size_t done) __attribute__((always_inline)) {
        const size_t i = lanes[lane] + done;
        const uint64_t key = key_of(progresses[lane], prospect_at[i]);
        const Move step = moves[i] =
            forward_.get(key, [this, key] { return move(part_of(key, 0), part_of(key, 1)); });
        progresses[lane] = step.next;
      });
}

// Without a branch: each step writes the item that is open, as far as it has got. A skipped one is
// overwritten.
void Automaton::rewrite(const Items& input, Items& output) {
  output.make_room(input.size);
  const uint32_t* symbols = input.symbols.data();
  const Span* spans = input.spans.data();
  const Move* moves = moves_.data();
  const Known* known = known_.data();
  uint32_t* symbols_out = output.symbols.data();
  Span* spans_out = output.spans.data();
  uint64_t span = 0;
  uint64_t sources = 0;
  size_t last = 0;
  size_t kept = 0;
  for (size_t i = 0, size = input.size; i < size; ++i) {
    const Move step = moves[i];
    const auto [span_mask, sources_mask] = field_masks[step.takes];
    Span item = spans[i];
    if (step.name != 0) [[unlikely]] {
      item.name = Span::literal - 1 + step.name;
    }
    span ^= (span ^ std::bit_cast<uint64_t>(item)) & span_mask;
    sources ^= (sources ^ symbols[i] * 0x1'0000'0001U) & sources_mask;
    last += kept & (step.takes / first_field);
    kept = step.skips ^ 1U;
    spans_out[last] = std::bit_cast<Span>(span);
    const uint64_t key = key_of(static_cast<uint32_t>(sources), step.recipe, known[sources >> 32U].as_namer);
    symbols_out[last] = made_.get(key, [this, key, sources] {
      return output_.id_of(
          phrase(recipes_[part_of(key, 1)], input_[part_of(key, 0)], input_[sources >> 32U]));
    });
  }
  output.size = last + 1;
}

void Automaton::learn_symbols() {
  for (auto id = static_cast<uint32_t>(known_.size()); id < input_.size(); ++id) {
    const Symbol& symbol = input_[id];
    Prospect kind{.at_edge = symbol.is_edge()};
    for (uint32_t index = 0; index < stage_.atoms.size(); ++index) {
      const Atom& atom = stage_.atoms[index];
      if (kind.at_edge && (atom.group || !atom.test.mentions()[edge_fact])) continue;
      Inflections inflections;
      for (const auto& reading : symbol.readings) {
        if (atom.test.passes(reading.facts)) inflections |= inflections_of(reading.facts, atom.agreement);
      }
      if (inflections.any()) kind.atoms.emplace_back(index, inflections);
    }
    const bool one_lemma = symbol.name_lemma.value_or(0) == 0 && symbol.readings.back().lemma == 0;
    known_.push_back({kinds_.id_of(kind), one_lemma ? 0 : id});
  }
}

Inflections Automaton::Prospect::allows(Edge edge, const Stage& stage) const {
  if (edge.atom == Edge::accept) return ~Inflections();
  if (!admits(stage.atoms[edge.atom])) return {};
  const auto found = std::ranges::lower_bound(atoms, edge.atom, {}, &Atoms::value_type::first);
  return found != atoms.end() && found->first == edge.atom ? found->second : Inflections();
}

uint32_t Automaton::look_back(uint32_t prospect, uint32_t kind) {
  const Prospect& rest = prospects_[prospect];
  for (const auto& [index, inflections] : rest.atoms) {
    if (rest.admits(stage_.atoms[index])) allowed_[index] = inflections;
  }
  Prospect here{.at_edge = kinds_[kind].at_edge};
  for (const auto& [index, inflections] : kinds_[kind].atoms) {
    const Atom& atom = stage_.atoms[index];
    Inflections possible;
    for (const Edge edge : atom.follow) {
      if (edge.atom == Edge::accept) {
        possible.set();
      } else if (!here.at_edge || !atom.lookahead) {
        possible |= allowed_[edge.atom];
      }
    }
    if ((possible &= inflections).any()) here.atoms.emplace_back(index, possible);
  }
  for (const auto& [index, inflections] : rest.atoms) allowed_[index].reset();
  return prospects_.id_of(here);
}

// The first edge that leads to success, or `accept` if that consumes nothing.
Edge Automaton::choose(const std::vector<Edge>& edges, const Inflections& agreed,
                       const Prospect& prospect) const {
  const auto chosen =
      std::ranges::find_if(edges, [&](Edge edge) { return (prospect.allows(edge, stage_) & agreed).any(); });
  return chosen == edges.end() || chosen->atom == Edge::accept || stage_.atoms[chosen->atom].lookahead
             ? Edge{}
             : *chosen;
}

Automaton::Move Automaton::move(uint32_t progress, uint32_t prospect) {
  Progress state = progresses_[progress];
  const Prospect& ahead = prospects_[prospect];
  Inflections agreed = state.recipe.agreed;
  Edge edge = state.atom == Edge::accept ? Edge{} : choose(stage_.atoms[state.atom].follow, agreed, ahead);
  if (edge.atom == Edge::accept) {
    agreed.set();
    edge =
        ahead.at_edge ? choose(stage_.starts, agreed, {ahead.atoms}) : choose(stage_.starts, agreed, ahead);
  }
  const Atom* atom = edge.atom == Edge::accept ? nullptr : &stage_.atoms[edge.atom];
  const Group* group = atom != nullptr && atom->group ? &stage_.groups[*atom->group] : nullptr;
  const bool opens = group == nullptr || edge.opens_group;
  Move step{.takes = opens ? all_fields : last_field, .skips = group != nullptr && group->skip};
  if (opens) state = {};
  state.atom = edge.atom;
  if (atom != nullptr)
    state.recipe.agreed =
        agreed & std::ranges::lower_bound(ahead.atoms, edge.atom, {}, &Atoms::value_type::first)->second;

  if (group != nullptr && !group->skip) {
    extend_phrase(state, opens, step);
    Recipe recipe = state.recipe;
    if (!state.agrees) recipe.agreed.set();
    step.recipe = recipes_.id_of(recipe);
  }
  const auto consumes = [&](Edge next) {
    return next.atom != Edge::accept && !stage_.atoms[next.atom].lookahead;
  };
  if (atom == nullptr || std::ranges::none_of(atom->follow, consumes)) state = {};
  step.next = progresses_.id_of(state);
  return step;
}

// The head is the first item that is marked so, or else the first of all. It names the phrase if nothing else
// does.
void Automaton::extend_phrase(Progress& state, bool opens, Move& move) const {
  const Atom& atom = stage_.atoms[state.atom];
  Recipe& recipe = state.recipe;
  state.agrees = state.agrees || atom.agreement != Agreement::none;
  if (const auto name = stage_.groups[*atom.group].name; opens && name) {
    move.name = *name + 1;
    recipe.literal_name = true;
  }
  const bool named = recipe.literal_name || recipe.namer != Edge::accept;
  if (opens || (atom.head && !stage_.atoms[recipe.head].head)) {
    recipe.head = state.atom;
    move.takes |= named ? head_field : head_field | name_field | namer_field;
  }
  if (atom.names && !named) {
    recipe.namer = state.atom;
    move.takes |= name_field | namer_field;
  }
}

// The head's readings, narrowed by its test and by agreement, and relabelled.
Symbol Automaton::phrase(const Recipe& recipe, const Symbol& head, const Symbol& namer) const {
  if (recipe.head == Edge::accept) return head.normalised(needed_);
  const Atom& atom = stage_.atoms[recipe.head];
  const Group& group = stage_.groups[*atom.group];
  const Facts any_case = agreeing_facts(Agreement::in_case);
  const Facts agreed_cases = facts_of(recipe.agreed) & any_case;
  Symbol result{.name_lemma = head.name_lemma};
  if (recipe.namer != Edge::accept)
    result.name_lemma = namer.passing(stage_.atoms[recipe.namer].test).naming_lemma();
  for (Symbol::Reading reading : head.passing(atom.test).readings) {
    const Inflections left = inflections_of(reading.facts, atom.agreement) & recipe.agreed;
    if (left.none()) continue;
    reading.facts &= facts_of(left) | ~agreeing_facts(atom.agreement);
    const bool takes_case = atom.agreement == Agreement::none || (reading.facts & any_case).none();
    if (takes_case && agreed_cases != any_case) reading.facts = (reading.facts & ~any_case) | agreed_cases;
    if (!group.keeps_labels) reading.facts &= ~labels_;
    reading.facts |= group.labels;
    result.readings.push_back(reading);
  }
  return result.normalised(needed_);
}

}  // namespace ramka
