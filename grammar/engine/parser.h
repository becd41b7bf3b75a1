#pragma once

#include <memory>

#include "corpus/sentences/sentence.h"
#include "grammar/engine/analysis.h"
#include "grammar/engine/cache_limits.h"

namespace ramka {

// Runs a grammar over sentences. It gets faster as it remembers more; its results depend on none of that.
//
// Words become items (word_symbols.h, tree_layout.h), each stage rewrites the items (automaton.h), and those
// that are left are gathered into clauses (clauses.h), which give observations (observer.h).
class Parser {
 public:
  // To `explain`, it keeps in the symbols even those labels that no later rule needs. Throws an Error if a
  // limit is above its default.
  explicit Parser(Grammar grammar, bool explain = false, CacheLimits limits = {});
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;
  ~Parser();

  // Gives what the grammar finds in a batch, which is valid until the next call. Throws an Error if the batch
  // is too large for a Span, or if the names have outgrown Names::id_bits.
  const Analysis& parse(const Batch& batch);

  // Gives the items of the last batch after a number of stages.
  [[nodiscard]] const Items& items(size_t stages) const;
  // Gives the symbol of one of those items.
  [[nodiscard]] const Symbol& symbol(size_t stages, SymbolId id) const;

  [[nodiscard]] const Grammar& grammar() const { return grammar_; }
  [[nodiscard]] const Names& names() const { return names_; }
  // Gives the number of times that it has reached its limit and forgotten all but the names.
  [[nodiscard]] size_t resets() const { return resets_; }

 private:
  struct Cascade;

  Grammar grammar_;
  CacheLimits limits_;
  Facts all_labels_;
  std::vector<Facts> needed_;  // after each number of stages: the facts that anything later looks at
  Names names_;
  std::unique_ptr<Cascade> cascade_;
  size_t resets_ = 0;
  Analysis analysis_;
};

}  // namespace ramka
