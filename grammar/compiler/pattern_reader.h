#pragma once

#include "grammar/compiler/lexer.h"
#include "grammar/compiler/pattern.h"

namespace ramka {

// Reads the tests and patterns of a rule file, and gives each label, lemma list and relation a fact.
class PatternReader {
 public:
  PatternReader(Lexer& lexer, Grammar& grammar) : lexer_(lexer), grammar_(grammar) {}

  // Each of these reads up to the first token that cannot belong to it, or throws an Error with its place.
  Pattern rule();
  Test test();
  // Reads what follows `let`, and lets later patterns use the name.
  void definition();
  // Lets later patterns test a label that no rule gives.
  void declare_label(const Token& name) { label(name); }

 private:
  struct Definition {
    Pattern pattern;
    size_t size;
    int depth;
  };

  // These go from the loosest operator to the tightest.
  Pattern choice();
  Pattern sequence();
  Pattern repetition();
  Pattern marked();
  Pattern conjunction();
  Pattern negation();
  Pattern primary();
  Pattern named(const Token& name);
  Pattern lemmas(const Token& first);
  Pattern group();

  Test as_test(Pattern pattern, const Token& start) const;
  size_t label(const Token& name);
  size_t new_fact(const Token& token);
  void grow(size_t size, int depth);

  Lexer& lexer_;
  Grammar& grammar_;
  std::map<std::string, Definition, std::less<>> definitions_;
  std::map<std::vector<std::string>, size_t> lemma_lists_;
  size_t next_fact_ = first_declared_fact;
  size_t size_ = 0;  // of all patterns so far, with definitions expanded
  int depth_ = 0;    // of the brackets that are open
  int deepest_ = 0;  // since the last definition began, with definitions expanded
};

inline bool is_capitalised(const Token& token) {
  return token.kind == Token::Kind::word && token.text.front() >= 'A' && token.text.front() <= 'Z';
}

}  // namespace ramka
