#pragma once

#include "grammar/lexer.h"
#include "grammar/pattern.h"

namespace ramka {

// Reads the tests and patterns of a rule file, and gives each label, lemma list and relation a fact.
class PatternReader {
 public:
  PatternReader(Lexer& lexer, Grammar& grammar) : lexer_(lexer), grammar_(grammar) {}

  Pattern rule();
  Test test();
  // After `let`.
  void definition();
  void declare_label(const Token& name) { label(name); }

 private:
  struct Definition {
    Pattern pattern;
    size_t size;
    int depth;
  };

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
  size_t facts_ = digits_fact + 1;
  size_t size_ = 0;  // of all patterns so far, with definitions expanded
  int depth_ = 0;
  int deepest_ = 0;
};

inline bool is_capitalised(const Token& token) {
  return token.kind == Token::Kind::word && token.text.front() >= 'A' && token.text.front() <= 'Z';
}

}  // namespace ramka
