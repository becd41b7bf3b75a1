#include "grammar/compiler/pattern_reader.h"

#include <algorithm>

#include "input/text/text.h"

namespace ramka {
namespace {

// Definitions can double a pattern with each line, so a short file could otherwise fill the memory.
constexpr size_t most_expanded_tests = 100'000;
// Patterns are read, built and tested by recursion, which must not overflow the stack.
constexpr int deepest_nesting = 64;

Pattern of_test(Test test) { return {.atom = {.test = std::move(test)}}; }
Pattern of_fact(size_t fact) { return of_test({.kind = Test::Kind::fact, .fact = fact}); }

Pattern around(Pattern::Kind kind, Pattern part, bool lazy = false) {
  Pattern pattern{.kind = kind, .lazy = lazy};
  pattern.parts.push_back(std::move(part));
  return pattern;
}

void mark_atoms(Pattern& pattern, char mark) {
  for (Pattern& part : pattern.parts) mark_atoms(part, mark);
  if (mark == '^') pattern.atom.head = true;
  if (mark == '@') pattern.atom.names = true;
  if (mark == '=') pattern.atom.agreement = Agreement::full;
  if (mark == '~') pattern.atom.agreement = Agreement::in_case;
}

}  // namespace

// Counts `size` more tests, which reach `depth` below the open brackets, against the limits.
void PatternReader::grow(size_t size, int depth) {
  size_ += size;
  deepest_ = std::max(deepest_, depth_ + depth);
  if (size_ > most_expanded_tests) {
    lexer_.fail(lexer_.peek(), fmt::format("the grammar is over the limit of {} tests, definitions expanded",
                                           grouped(most_expanded_tests)));
  }
  if (deepest_ > deepest_nesting)
    lexer_.fail(lexer_.peek(), fmt::format("this is nested deeper than the limit of {}", deepest_nesting));
}

size_t PatternReader::new_fact(const Token& token) {
  if (next_fact_ == Facts().size()) {
    lexer_.fail(
        token,
        fmt::format("a grammar has at most {} labels, lemmas and lemma lists; gather lemmas into {{lists}}",
                    Facts().size() - first_declared_fact));
  }
  return next_fact_++;
}

size_t PatternReader::label(const Token& name) {
  const std::string text(name.text);
  if (!grammar_.labels.contains(text)) grammar_.labels.emplace(text, new_fact(name));
  return grammar_.labels.at(text);
}

void PatternReader::definition() {
  const Token name = lexer_.expect(Token::Kind::word, "a name");
  if (is_capitalised(name))
    lexer_.fail(name, "a name that `let` defines begins with a small letter; capitals are for labels");
  if (find_feature(name.text) || definitions_.contains(name.text)) {
    lexer_.fail(name, fmt::format("'{}' is already a tag feature or a definition", name.text));
  }
  lexer_.expect("=");
  const size_t before = size_;
  deepest_ = 0;
  Pattern pattern = choice();
  definitions_.emplace(name.text, Definition{std::move(pattern), size_ - before, deepest_});
}

Pattern PatternReader::rule() {
  Pattern rule = around(Pattern::Kind::sequence, choice());
  if (lexer_.accept("/")) rule.parts.push_back(around(Pattern::Kind::lookahead, choice()));
  return rule;
}

Test PatternReader::test() {
  const Token start = lexer_.peek();
  return as_test(choice(), start);
}

Test PatternReader::as_test(Pattern pattern, const Token& start) const {
  if (!pattern.is_test())
    lexer_.fail(start, "a test of one item is needed here, with no sequence, repetition or mark");
  return std::move(pattern.atom.test);
}

Pattern PatternReader::choice() {
  Pattern choice = around(Pattern::Kind::choice, sequence());
  while (lexer_.accept("|")) choice.parts.push_back(sequence());
  if (choice.parts.size() == 1) return std::move(choice.parts.front());
  if (!std::ranges::all_of(choice.parts, &Pattern::is_test)) return choice;
  // A choice between tests is itself a test, and takes one atom.
  Test any{.kind = Test::Kind::any_of};
  for (Pattern& part : choice.parts) any.operands.push_back(std::move(part.atom.test));
  return of_test(std::move(any));
}

Pattern PatternReader::sequence() {
  const auto goes_on = [&] {
    const Token& next = lexer_.peek();
    if (next.kind != Token::Kind::symbol) return next.kind != Token::Kind::end;
    return next.text.find_first_of("([{!^@=~") != std::string_view::npos;
  };
  Pattern sequence = around(Pattern::Kind::sequence, repetition());
  while (goes_on()) sequence.parts.push_back(repetition());
  return sequence.parts.size() == 1 ? std::move(sequence.parts.front()) : std::move(sequence);
}

Pattern PatternReader::repetition() {
  Pattern pattern = marked();
  if (!lexer_.sees("*") && !lexer_.sees("+") && !lexer_.sees("?")) return pattern;
  const char sign = lexer_.take().text.front();
  const bool lazy = lexer_.accept("?");
  if (sign != '?') pattern = around(Pattern::Kind::repeat, std::move(pattern), lazy);
  return sign == '+' ? std::move(pattern) : around(Pattern::Kind::optional, std::move(pattern), lazy);
}

Pattern PatternReader::marked() {
  std::string marks;
  while (lexer_.sees("^") || lexer_.sees("@") || lexer_.sees("=") || lexer_.sees("~"))
    marks += lexer_.take().text;
  Pattern pattern = conjunction();
  for (const char mark : marks) mark_atoms(pattern, mark);
  return pattern;
}

Pattern PatternReader::conjunction() {
  Token start = lexer_.peek();
  Pattern first = negation();
  if (!lexer_.sees("&")) return first;
  Test all{.kind = Test::Kind::all_of, .operands = {as_test(std::move(first), start)}};
  while (lexer_.accept("&")) {
    start = lexer_.peek();
    all.operands.push_back(as_test(negation(), start));
  }
  return of_test(std::move(all));
}

Pattern PatternReader::negation() {
  if (!lexer_.accept("!")) return primary();
  const Token start = lexer_.peek();
  return of_test({.kind = Test::Kind::none_of, .operands = {as_test(primary(), start)}});
}

Pattern PatternReader::primary() {
  grow(1, 0);
  const Token token = lexer_.peek();
  if (token.kind == Token::Kind::word) return named(lexer_.take());
  if (token.kind == Token::Kind::text || lexer_.sees("{")) return lemmas(lexer_.take());
  if (token.kind == Token::Kind::annotation) {
    const auto [entry, added] = grammar_.annotations.emplace(lexer_.take().text, 0);
    if (added) entry->second = new_fact(token);
    return of_fact(entry->second);
  }
  if (!lexer_.accept("(") && !lexer_.accept("["))
    lexer_.fail_expecting("a tag feature, a \"lemma\", a label, '(' or '['");
  ++depth_;
  Pattern inner = token.text == "(" ? choice() : group();
  lexer_.expect(token.text == "(" ? ")" : "]");
  --depth_;
  return inner;
}

Pattern PatternReader::named(const Token& name) {
  if (const auto known = definitions_.find(name.text); known != definitions_.end()) {
    grow(known->second.size, known->second.depth + 1);
    return known->second.pattern;
  }
  if (const auto known = grammar_.labels.find(std::string(name.text)); known != grammar_.labels.end())
    return of_fact(known->second);
  if (const auto feature = find_feature(name.text)) return of_fact(*feature);
  if (name.text == "any") return of_test({});
  if (name.text == "edge") return of_fact(edge_fact);
  if (name.text == "capital") return of_fact(capital_fact);
  if (name.text == "digits") return of_fact(digits_fact);
  if (is_capitalised(name)) lexer_.fail(name, fmt::format("no rule above gives the label {}", name.text));
  if (name.text == "let" || name.text == "stage" || name.text == "roles")
    lexer_.fail(name, "a ';' is missing before this");
  lexer_.fail(name, fmt::format("'{0}' is no tag feature and no definition above; a lemma is written \"{0}\"",
                                name.text));
}

// `first` is a lemma in quotes, or the '{' of a list.
Pattern PatternReader::lemmas(const Token& first) {
  std::vector<std::string> list;
  const auto add = [&](const Token& lemma) { list.push_back(to_lower(tidy(lemma.text))); };
  if (first.kind == Token::Kind::text) {
    add(first);
  } else {
    while (!lexer_.accept("}")) {
      const bool quoted = lexer_.peek().kind == Token::Kind::text;
      add(quoted ? lexer_.take() : lexer_.expect(Token::Kind::word, "a lemma or '}'"));
    }
  }
  if (!lemma_lists_.contains(list)) {
    const size_t fact = lemma_lists_[list] = new_fact(first);
    for (const std::string& lemma : list) grammar_.lemmas[lemma].set(fact);
  }
  return of_fact(lemma_lists_[list]);
}

Pattern PatternReader::group() {
  Group group{.skip = lexer_.accept("skip")};
  if (!group.skip) {
    group.keeps_labels = lexer_.accept("+");
    while (is_capitalised(lexer_.peek())) group.labels.set(label(lexer_.take()));
    if (lexer_.peek().kind == Token::Kind::text) {
      lexer_.expect_room(lexer_.peek(), grammar_.literal_names.size(), Grammar::most_literal_names, "names");
      group.name = static_cast<LiteralId>(grammar_.literal_names.size());
      grammar_.literal_names.push_back(tidy(lexer_.take().text));
    }
  }
  if (!lexer_.accept(":")) lexer_.fail_expecting("a Label with a capital letter, or ':'");
  Pattern pattern = around(Pattern::Kind::group, choice());
  pattern.group = group;
  return pattern;
}

}  // namespace ramka
