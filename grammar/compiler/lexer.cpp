#include "grammar/compiler/lexer.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "input/text/text.h"

namespace ramka {
namespace {

bool is_word_byte(char c) { return absl::ascii_isalnum(c) || c == '_' || !absl::ascii_isascii(c); }

}  // namespace

Lexer::Lexer(std::string_view text, std::string source)
    : text_(text), source_(std::move(source)), next_(scan()) {}

void Lexer::skip_space_and_comments() {
  while (position_ < text_.size()) {
    if (text_[position_] == '#') {
      position_ = std::min(text_.find('\n', position_), text_.size());
    } else if (absl::ascii_isspace(text_[position_])) {
      ++position_;
    } else {
      return;
    }
  }
}

Token Lexer::scan() {
  skip_space_and_comments();
  const auto rest = text_.substr(position_);
  Token token{.offset = position_};
  if (rest.empty()) return token;
  const char first = rest.front();
  if (first == '"' || first == '\'' || first == '<') {
    const char closer = first == '<' ? '>' : first;
    const size_t end = rest.find_first_of(std::string{closer, '\n'}, 1);
    if (end == std::string_view::npos || rest[end] != closer)
      fail(token, fmt::format("this {} has no closing {}", first, closer));
    token.kind = first == '<' ? Token::Kind::annotation : Token::Kind::text;
    token.text = rest.substr(1, end - 1);
    position_ += end + 1;
    return token;
  }
  if (is_word_byte(first)) {
    token.kind = Token::Kind::word;
    token.text = {rest.begin(), std::ranges::find_if_not(rest, is_word_byte)};
  } else {
    token.kind = Token::Kind::symbol;
    token.text = rest.substr(0, rest.starts_with("->") ? 2 : 1);
  }
  position_ += token.text.size();
  return token;
}

bool Lexer::sees(std::string_view text) const {
  return (next_.kind == Token::Kind::word || next_.kind == Token::Kind::symbol) && next_.text == text;
}

Token Lexer::take() { return std::exchange(next_, scan()); }

bool Lexer::accept(std::string_view text) {
  if (!sees(text)) return false;
  take();
  return true;
}

void Lexer::expect(std::string_view text) {
  if (!accept(text)) fail_expecting(fmt::format("'{}'", text));
}

Token Lexer::expect(Token::Kind kind, std::string_view what) {
  if (next_.kind != kind) fail_expecting(what);
  return take();
}

void Lexer::expect_room(const Token& token, size_t count, size_t most, std::string_view things) const {
  if (count >= most) fail(token, fmt::format("a grammar has at most {} {}", most, things));
}

void Lexer::fail_expecting(std::string_view what) const {
  const std::string found =
      next_.kind == Token::Kind::end ? "the end of the file" : fmt::format("'{}'", excerpt(next_.text));
  fail(next_, fmt::format("expected {}, found {}", what, found));
}

void Lexer::fail(const Token& token, std::string_view message) const {
  const auto before = text_.substr(0, token.offset);
  const size_t column = code_points(before.substr(before.rfind('\n') + 1)).size() + 1;
  throw Error("{}:{}:{}: {}; correct the rule file (`ramka grammar paper` prints an example)", source_,
              std::ranges::count(before, '\n') + 1, column, message);
}

}  // namespace ramka
