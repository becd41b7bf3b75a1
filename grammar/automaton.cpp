#include "grammar/automaton.h"

#include <algorithm>
#include <array>

namespace ramka {
namespace {

enum Field : unsigned { head_field = 1, first_field = 2, last_field = 4, name_field = 8, all_fields = 15 };

// For each set of fields, the bits that they take in a Span.
constexpr auto field_masks = [] {
  std::array<uint64_t, all_fields + 1> masks{};
  for (unsigned fields = 0; fields <= all_fields; ++fields) {
    const auto part = [&](Field field) { return static_cast<uint16_t>((fields & field) != 0 ? 0xFFFF : 0); };
    masks.at(fields) = std::bit_cast<uint64_t>(
        Span{part(head_field), part(first_field), part(last_field), part(name_field)});
  }
  return masks;
}();

constexpr uint64_t key_of(uint64_t a, uint64_t b, uint64_t c = 0) {
  return 1ULL << 63U | c << 42U | b << 21U | a;
}

}  // namespace

Automaton::Automaton(const Stage& stage, const Facts& labels, const Facts& needed,
                     const Interner<Symbol>& input, Interner<Symbol>& output)
    : stage_(stage), labels_(labels), needed_(needed), input_(input), output_(output) {
  prospects_.id_of({});
  progresses_.id_of({});
}

void Automaton::run(const Items& input, Items& output) {
  prospect_at_.resize(std::max(prospect_at_.size(), input.size));
  output.make_room(input.size);
  const uint32_t* symbols = input.symbols.data();
  uint32_t prospect = 0;
  for (size_t i = input.size; i-- > 0;) {
    const uint32_t symbol = symbols[i];
    prospect = backward_.get(key_of(prospect, symbol), [=, this] { return look_back(prospect, symbol); });
    prospect_at_[i] = prospect;
  }
  uint32_t progress = 0;
  uint64_t span = 0;
  auto last = static_cast<size_t>(-1);
  for (size_t i = 0; i < input.size; ++i) {
    const uint32_t symbol = symbols[i];
    const uint32_t ahead = prospect_at_[i];
    const Move step =
        forward_.get(key_of(progress, symbol, ahead), [=, this] { return move(progress, symbol, ahead); });
    Span item = input.spans[i];
    item.name = step.name != 0 ? step.name : item.name;
    span ^= (span ^ std::bit_cast<uint64_t>(item)) & field_masks[step.takes];
    last += step.advance;
    output.spans[last] = std::bit_cast<Span>(span);
    output.symbols[last] = step.symbol;
    progress = step.next;
  }
  output.size = last + 1;
}

const Automaton::Atoms& Automaton::matching(uint32_t symbol) {
  if (symbol >= matching_.size()) matching_.resize(input_.size());
  auto& atoms = matching_[symbol];
  if (atoms) return *atoms;
  atoms.emplace();
  for (uint32_t index = 0; index < stage_.atoms.size(); ++index) {
    const Atom& atom = stage_.atoms[index];
    if (atom.group && input_[symbol].is_edge()) continue;
    Inflections inflections;
    for (const auto& reading : input_[symbol].passing(atom.test).readings) {
      inflections |= inflections_of(reading.facts, atom.agreement);
    }
    if (inflections.any()) atoms->emplace_back(index, inflections);
  }
  return *atoms;
}

// A rule may begin at an edge or look ahead to one, but never crosses it.
Inflections Automaton::Prospect::allows(Edge edge, const Stage& stage) const {
  if (edge.atom == Edge::accept) return ~Inflections();
  if (at_edge && !stage.atoms[edge.atom].lookahead) return {};
  const auto found = std::ranges::lower_bound(atoms, edge.atom, {}, &Atoms::value_type::first);
  return found != atoms.end() && found->first == edge.atom ? found->second : Inflections();
}

uint32_t Automaton::look_back(uint32_t prospect, uint32_t symbol) {
  Prospect here{.at_edge = input_[symbol].is_edge()};
  for (const auto& [index, inflections] : matching(symbol)) {
    const Atom& atom = stage_.atoms[index];
    const Prospect& rest = prospects_[here.at_edge && atom.lookahead ? 0 : prospect];
    Inflections possible;
    for (const Edge edge : atom.follow) possible |= rest.allows(edge, stage_);
    if ((possible &= inflections).any()) here.atoms.emplace_back(index, possible);
  }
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

Automaton::Move Automaton::move(uint32_t progress, uint32_t symbol, uint32_t prospect) {
  Progress state = progresses_[progress];
  const Prospect& ahead = prospects_[prospect];
  Edge edge =
      state.atom == Edge::accept ? Edge{} : choose(stage_.atoms[state.atom].follow, state.agreed, ahead);
  if (edge.atom == Edge::accept) {
    state.agreed.set();
    edge = ahead.at_edge ? choose(stage_.starts, state.agreed, {ahead.atoms})
                         : choose(stage_.starts, state.agreed, ahead);
  }
  const Atom* atom = edge.atom == Edge::accept ? nullptr : &stage_.atoms[edge.atom];
  const Group* group = atom != nullptr && atom->group ? &stage_.groups[*atom->group] : nullptr;
  const bool opens = group == nullptr || edge.opens_group;
  Move step{.advance = opens && !state.skipped, .takes = opens ? all_fields : last_field};
  if (opens) state = {.agreed = state.agreed, .skipped = group != nullptr && group->skip};
  state.atom = edge.atom;

  if (atom != nullptr) {
    state.agreed &=
        std::ranges::lower_bound(matching(symbol), edge.atom, {}, &Atoms::value_type::first)->second;
  }
  if (group == nullptr) {
    step.symbol = output_.id_of(input_[symbol].normalised(needed_));
  } else if (!group->skip) {
    extend_phrase(state, input_[symbol].passing(atom->test), opens, step);
    step.symbol = output_.id_of(phrase(state));
  }
  const auto consumes = [&](Edge next) {
    return next.atom != Edge::accept && !stage_.atoms[next.atom].lookahead;
  };
  if (atom == nullptr || std::ranges::none_of(atom->follow, consumes)) state = {.skipped = state.skipped};
  step.next = progresses_.id_of(state);
  return step;
}

void Automaton::extend_phrase(Progress& state, const Symbol& item, bool opens, Move& move) const {
  const Atom& atom = stage_.atoms[state.atom];
  state.agrees = state.agrees || atom.agreement != Agreement::none;
  if (const auto name = stage_.groups[*atom.group].name; opens && name) {
    move.name = Span::literal | *name;
    state.name_fixed = true;
  }
  if (opens || (atom.head && !state.head_fixed)) {
    const auto name_lemma = state.head.name_lemma;
    state.head = item.normalised(needed_ | agreeing_facts(atom.agreement));
    state.head_agreement = atom.agreement;
    state.head_fixed = atom.head;
    move.takes |= state.name_fixed ? head_field : head_field | name_field;
    if (state.name_fixed) state.head.name_lemma = name_lemma;
  }
  if (atom.names && !state.name_fixed) {
    state.head.name_lemma = item.naming_lemma();
    state.name_fixed = true;
    move.takes |= name_field;
  }
}

// The phrase as it would be if it ended here: its head's readings, narrowed by agreement and relabelled.
Symbol Automaton::phrase(const Progress& state) const {
  const Group& group = stage_.groups[*stage_.atoms[state.atom].group];
  const Facts any_case = agreeing_facts(Agreement::in_case);
  const Facts agreed_cases = facts_of(state.agreed) & any_case;
  Symbol result{.name_lemma = state.head.name_lemma};
  for (Symbol::Reading reading : state.head.readings) {
    const Inflections left = inflections_of(reading.facts, state.head_agreement) & state.agreed;
    if (left.none()) continue;
    reading.facts &= facts_of(left) | ~agreeing_facts(state.head_agreement);
    const bool takes_case = state.head_agreement == Agreement::none || (reading.facts & any_case).none();
    if (state.agrees && takes_case && agreed_cases != any_case)
      reading.facts = (reading.facts & ~any_case) | agreed_cases;
    if (!group.keeps_labels) reading.facts &= ~labels_;
    reading.facts |= group.labels;
    result.readings.push_back(reading);
  }
  return result.normalised(needed_);
}

}  // namespace ramka
