#pragma once

#include <string>
#include <string_view>

#include "runtime/errors/error.h"

namespace ramka {

struct Token {
  enum class Kind { word, text, annotation, symbol, end };
  Kind kind = Kind::end;
  std::string_view text;  // without its quotes or angle brackets
  size_t offset = 0;
};

// Cuts a rule file into tokens, and looks one token ahead. Its errors name a line and a column.
class Lexer {
 public:
  // `text` must outlive the lexer and its tokens. `source` names the file in errors.
  Lexer(std::string_view text, std::string source);

  [[nodiscard]] const Token& peek() const { return next_; }
  // Tells whether the next token is this keyword or symbol.
  [[nodiscard]] bool sees(std::string_view text) const;
  Token take();
  // Takes the next token if it is this keyword or symbol, and tells whether it was.
  bool accept(std::string_view text);
  // These take the next token, or fail if it is another. `what` describes the kind to the user.
  void expect(std::string_view text);
  Token expect(Token::Kind kind, std::string_view what);
  // Fails at `token` if the grammar, which has `count` of some `things`, may not have one more.
  void expect_room(const Token& token, size_t count, size_t most, std::string_view things) const;

  // Throws an Error that gives the token's file, line and column before the message.
  [[noreturn]] void fail(const Token& token, std::string_view message) const;
  // Fails at the next token, and says what should have stood there.
  [[noreturn]] void fail_expecting(std::string_view what) const;

 private:
  void skip_space_and_comments();
  Token scan();

  std::string_view text_;
  std::string source_;
  size_t position_ = 0;
  Token next_;
};

}  // namespace ramka
