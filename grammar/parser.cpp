#include "grammar/parser.h"

#include "grammar/automaton.h"
#include "grammar/clauses.h"

namespace ramka {

static_assert(Batch::full + sentence_limit < Span::literal);

// All that is remembered, so that it can be forgotten at once.
struct Parser::Cascade {
  explicit Cascade(Parser& parser)
      : symbols(parser.needed_.size()),
        items(parser.needed_.size()),
        words(parser.grammar_, parser.needed_.front(), symbols.front()),
        clauses(parser.grammar_, symbols.back(), words, parser.names_) {
    automata.reserve(parser.grammar_.stages.size());
    for (size_t i = 0; i < parser.grammar_.stages.size(); ++i) {
      automata.emplace_back(parser.grammar_.stages[i], parser.labels_, parser.needed_[i + 1], symbols[i],
                            symbols[i + 1]);
    }
  }

  // This bounds memory, and keeps every id within the bits that a move has for it.
  [[nodiscard]] bool is_full() const {
    size_t weight = 0;
    for (const Automaton& automaton : automata) weight += automaton.remembered();
    for (const auto& alphabet : symbols) weight += size_t{alphabet.size()} * 8;
    return weight > 1'500'000;
  }

  std::vector<Interner<Symbol>> symbols;
  std::vector<Items> items;
  WordSymbols words;
  std::vector<Automaton> automata;
  Clauses clauses;
};

Parser::Parser(Grammar grammar, bool explain)
    : grammar_(std::move(grammar)), needed_(grammar_.stages.size() + 1) {
  for (const auto& [name, fact] : grammar_.labels) labels_.set(fact);
  Facts needed = agreeing_facts(Agreement::in_case).set(edge_fact) | (explain ? labels_ : Facts());
  for (size_t i = 0; i < foreign_cases.count; ++i) needed.set(foreign_cases.first + i);
  for (const Role& role : grammar_.roles) needed |= role.test.mentions();
  needed_.back() = needed;
  for (size_t i = grammar_.stages.size(); i-- > 0;) {
    for (const Atom& atom : grammar_.stages[i].atoms)
      needed |= atom.test.mentions() | agreeing_facts(atom.agreement);
    needed_[i] = needed;
  }
  if (grammar_.tree_heads) needed_.front() |= grammar_.tree_heads->mentions();
}

Parser::~Parser() = default;

const Analysis& Parser::parse(const Batch& batch) {
  if (cascade_ && cascade_->is_full()) cascade_.reset();
  if (!cascade_) cascade_ = std::make_unique<Cascade>(*this);
  auto& items = cascade_->items;
  cascade_->words.lay_out(batch, items.front());
  for (size_t i = 0; i < cascade_->automata.size(); ++i) cascade_->automata[i].run(items[i], items[i + 1]);
  cascade_->clauses.read(batch, items.back(), analysis_);
  return analysis_;
}

const Items& Parser::items(size_t stages) const { return cascade_->items[stages]; }

const Symbol& Parser::symbol(size_t stages, uint32_t id) const { return cascade_->symbols[stages][id]; }

}  // namespace ramka
