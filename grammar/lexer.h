#pragma once

#include <string>
#include <string_view>

#include "input/error.h"

namespace ramka {

struct Token {
  enum class Kind { word, text, annotation, symbol, end };
  Kind kind = Kind::end;
  std::string_view text;  // without its quotes or angle brackets
  size_t offset = 0;
};

// The tokens of a rule file, with one of lookahead.
class Lexer {
 public:
  Lexer(std::string_view text, std::string source);

  [[nodiscard]] const Token& peek() const { return next_; }
  // Whether the next token is this keyword or symbol.
  [[nodiscard]] bool sees(std::string_view text) const;
  Token take();
  bool accept(std::string_view text);
  void expect(std::string_view text);
  Token expect(Token::Kind kind, std::string_view what);
  // The message gets the token's file, line and column.
  [[noreturn]] void fail(const Token& token, std::string_view message) const;
  [[noreturn]] void fail_expecting(std::string_view what) const;

 private:
  Token scan();

  std::string_view text_;
  std::string source_;
  size_t position_ = 0;
  Token next_;
};

}  // namespace ramka
