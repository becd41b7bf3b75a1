#include <gmock/gmock.h>

#include "grammar/compiler/grammar.h"
#include "grammar/compiler/lexer.h"

namespace ramka {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;
using testing::StartsWith;

std::string error_of(std::string_view rules) {
  try {
    compile_grammar(rules, "my.rules");
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

// Gives `count` copies of a text, in which {0} stands for the number of the copy.
std::string repeated(std::string_view text, size_t count) {
  std::string result;
  for (size_t i = 0; i < count; ++i) result += fmt::format(fmt::runtime(text), i);
  return result;
}

TEST(Lexer, CutsTokensAndSkipsComments) {
  using enum Token::Kind;
  Lexer lexer("żółw_1->'\"' # a \"comment\n<obl:arg>*?\"#\"# the end", "my.rules");
  std::vector<std::pair<Token::Kind, std::string_view>> tokens;
  while (lexer.peek().kind != end) {
    const Token token = lexer.take();
    tokens.emplace_back(token.kind, token.text);
  }
  EXPECT_THAT(tokens, ElementsAre(Pair(word, "żółw_1"), Pair(symbol, "->"), Pair(text, "\""),
                                  Pair(annotation, "obl:arg"), Pair(symbol, "*"), Pair(symbol, "?"),
                                  Pair(text, "#")));
}

TEST(Lexer, TakesNoQuotedTextForAKeyword) {
  Lexer lexer("\"stage\" stage", "my.rules");
  EXPECT_FALSE(lexer.accept("stage"));
  lexer.take();
  EXPECT_TRUE(lexer.accept("stage"));
}

TEST(RuleFile, AnErrorNamesItsPlaceAndCause) {
  const std::vector<std::pair<std::string, std::string>> errors{
      {"stage s;\n \"dom;\n\"", "2:2: this \" has no closing \""},
      {"trees <VERB;", "1:7: this < has no closing >"},
      {"stage s; \"żółć\" )", "1:17: expected ';', found ')'"},
      {"stage s; (subst", "1:16: expected ')', found the end of the file"},
      {"subst;", "1:1: expected `let`, `class`, `trees`, `stage` or `roles`"},
      {"roles; stage s;", "1:8: stages come before `roles`"},
      {"stage s; subst\nstage t;", "2:1: a ';' is missing before this"},
      {"stage s; dom;", "1:10: 'dom' is no tag feature"},
      {"stage s; NP; [NP: subst];", "1:10: no rule above gives the label NP"},
      {"stage s; [np: subst];", "1:11: expected a Label"},
      {"stage s; {a ;", "1:13: expected a lemma or '}'"},
      {"let Noun = subst;", "1:5: a name that `let` defines begins with a small letter"},
      {"let adj = subst;", "1:5: 'adj' is already"},
      {"let a = subst; let a = adj;", "1:20: 'a' is already"},
      {"stage s; adj & (subst adj);", "1:16: a test of one item is needed"},
      {"stage s; adj* / subst;", "1:10: this rule could match nothing"},
      {"stage s; ^subst;", "1:10: '^' and '@' belong inside"},
      {"stage s; [A: [B: subst]];", "1:10: a [phrase] cannot stand inside another"},
      {"stage s; adj / [A: subst];", "1:10: a [phrase] cannot stand inside another, or after '/'"},
      {"roles; fin -> sing;", "1:15: expected verb, share"},
      {"roles; fin -> slot \" \";", "1:20: this text is empty"},
      {"roles; fin -> slot \"a+b\";", "1:20: a name cannot hold '+'"},
      {"roles; fin -> note \"{lemma}\";", "1:20: the fields are"},
      {"roles; fin -> mark negated;", "1:20: expected a Mark"},
      {"roles; fin -> verb, break keep Lost;", "1:32: no role sets the mark Lost"},
      {"roles; fin -> share;", "1:21: the grammar needs `roles;` and a role with the action `verb`"}};
  for (const auto& [rules, error] : errors)
    EXPECT_THAT(error_of(rules), StartsWith("my.rules:" + error)) << rules;
}

TEST(RuleFile, MayReachEachLimitButNotPassIt) {
  struct Limit {
    std::string before;
    std::string each;
    std::string after;
    size_t most;
  };
  const std::string roles = "roles; fin -> verb;";
  for (const auto& [before, each, after, most] :
       std::vector<Limit>{{"", "stage s{0};", roles, 64},
                          {"", "class c{0} = m1;", roles, 20},
                          {roles, "adj -> mark M{0};", "", 32},
                          {"stage s;", "adj;", roles, 4000},
                          {"stage s;", "[L{0}: adj];", roles, 381},
                          {"stage s; [\"a\": adj]; stage t;", "[\"a\": adj];", roles, 4000 - 1}}) {
    EXPECT_EQ(error_of(before + repeated(each, most) + after), "") << each;
    EXPECT_THAT(error_of(before + repeated(each, most + 1) + after),
                testing::ContainsRegex("at most|over the limit"))
        << each;
  }
}

TEST(RuleFile, CannotExhaustTheStackOrTheMemory) {
  EXPECT_THAT(error_of("stage s;" + repeated("(", 100'000)), HasSubstr("nested deeper than the limit of 64"));
  std::string doubling = "let d0 = adj;";
  for (int i = 1; i < 40; ++i) doubling += fmt::format("let d{0} = d{1} d{1};", i, i - 1);
  EXPECT_THAT(error_of(doubling), HasSubstr("over the limit of 100,000 tests"));
}

}  // namespace
}  // namespace ramka
