#include "grammar/engine/parser.h"

#include <algorithm>

#include "grammar/engine/automaton.h"
#include "grammar/engine/clauses.h"
#include "grammar/engine/tree_layout.h"
#include "input/text/text.h"

namespace ramka {
namespace {

Facts labels_of(const Grammar& grammar) {
  Facts labels;
  for (const auto& [name, fact] : grammar.labels) labels.set(fact);
  return labels;
}

// Gives, for each number of stages done, the facts that a later stage or a role looks at, and those `kept`.
std::vector<Facts> needed_facts(const Grammar& grammar, const Facts& kept) {
  Facts needed = kept | agreeing_facts(Agreement::in_case);  // any case may be wanted for {case}
  for (size_t i = 0; i < foreign_cases.count; ++i) needed.set(foreign_cases.first + i);
  needed.set(edge_fact);
  for (const Role& role : grammar.roles) needed |= role.test.mentions();

  std::vector<Facts> after_stages(grammar.stages.size() + 1, needed);
  for (size_t i = grammar.stages.size(); i-- > 0;) {
    for (const Atom& atom : grammar.stages[i].atoms)
      needed |= atom.test.mentions() | agreeing_facts(atom.agreement);
    after_stages[i] = needed;
  }
  if (grammar.tree_heads) after_stages.front() |= grammar.tree_heads->mentions();
  return after_stages;
}

void check_size(const Batch& batch) {
  static_assert(Batch::full + sentence_limit <= Items::most_segments, "a reader's batches must pass");
  if (std::max(batch.segments.size(), batch.sentences.size()) > Items::most_segments) {
    throw Error("a batch has over {} segments or sentences; parse it in smaller parts",
                grouped(Items::most_segments));
  }
}

void check_size(const Names& names) {
  constexpr uint32_t most = 1U << Names::id_bits;
  if (std::max({names.verbs.size(), names.slots.size(), names.frames.size(), names.reasons.size()}) > most) {
    throw Error("the grammar has given over {} distinct verbs, slots or frames; use {} in fewer of its roles",
                grouped(most), name_field);
  }
}

}  // namespace

// The cascade holds all that is remembered, so that it can be forgotten at once: its ids refer to each other.
struct Parser::Cascade {
  explicit Cascade(Parser& parser)
      : alphabets(parser.needed_.size()),
        items(parser.needed_.size()),
        words(parser.grammar_, parser.needed_.front(), alphabets.front()),
        trees(parser.grammar_, parser.needed_.front(), alphabets.front(), words),
        clauses(parser.grammar_, alphabets.back(), words, parser.names_, parser.limits_) {
    automata.reserve(parser.grammar_.stages.size());
    for (size_t i = 0; i < parser.grammar_.stages.size(); ++i) {
      automata.emplace_back(parser.grammar_.stages[i], parser.all_labels_, parser.needed_[i + 1],
                            alphabets[i], alphabets[i + 1]);
    }
  }

  [[nodiscard]] size_t weight() const {
    size_t sum = 0;
    for (const Automaton& automaton : automata) sum += automaton.weight();
    for (const Alphabet& alphabet : alphabets) sum += alphabet.size() * symbol_weight;
    return sum;
  }

  std::vector<Alphabet> alphabets;  // by the number of stages done
  std::vector<Items> items;         // likewise
  WordSymbols words;
  TreeLayout trees;
  std::vector<Automaton> automata;
  Clauses clauses;
};

Parser::Parser(Grammar grammar, bool explain, CacheLimits limits)
    : grammar_(std::move(grammar)),
      limits_(limits),
      all_labels_(labels_of(grammar_)),
      needed_(needed_facts(grammar_, explain ? all_labels_ : Facts())) {
  if (limits.weight > CacheLimits().weight || limits.lemma_ranks > CacheLimits().lemma_ranks)
    throw Error("a parser's cache limits can be lowered, but not raised above their defaults");
}

Parser::~Parser() = default;

const Analysis& Parser::parse(const Batch& batch) {
  check_size(batch);
  if (cascade_ && cascade_->weight() > limits_.weight) {
    cascade_.reset();
    ++resets_;
  }
  if (!cascade_) cascade_ = std::make_unique<Cascade>(*this);

  std::vector<Items>& items = cascade_->items;
  cascade_->words.start(*batch.vocabulary);
  if (grammar_.tree_heads) {
    cascade_->trees.lay_out(batch, items.front());
  } else {
    cascade_->words.lay_out(batch, items.front());
  }
  for (size_t i = 0; i < cascade_->automata.size(); ++i) cascade_->automata[i].run(items[i], items[i + 1]);
  cascade_->clauses.read(batch, items.back(), analysis_);
  check_size(names_);
  return analysis_;
}

const Items& Parser::items(size_t stages) const { return cascade_->items[stages]; }

const Symbol& Parser::symbol(size_t stages, SymbolId id) const { return cascade_->alphabets[stages][id]; }

}  // namespace ramka
