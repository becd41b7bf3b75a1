#pragma once

#include <memory>

#include "corpus/sentence.h"
#include "grammar/analysis.h"

namespace ramka {

// Runs a grammar over sentences. It gets faster as it remembers more; its results depend on none of that.
class Parser {
 public:
  // To `explain`, it keeps the labels that no later rule needs.
  explicit Parser(Grammar grammar, bool explain = false);
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;
  ~Parser();

  // Valid until the next call.
  const Analysis& parse(const Batch& batch);

  // The items of the last batch after some stages, and what their symbols stand for.
  [[nodiscard]] const Items& items(size_t stages) const;
  [[nodiscard]] const Symbol& symbol(size_t stages, uint32_t id) const;

  [[nodiscard]] const Grammar& grammar() const { return grammar_; }
  [[nodiscard]] const Names& names() const { return names_; }

 private:
  struct Cascade;

  Grammar grammar_;
  Facts labels_;
  std::vector<Facts> needed_;  // by the stages from each one on, and then by the roles alone
  Names names_;
  std::unique_ptr<Cascade> cascade_;
  Analysis analysis_;
};

}  // namespace ramka
