#include <algorithm>
#include <array>

#include "grammar/compiler/pattern_reader.h"
#include "input/text/text.h"
#include "tally/sums/frame.h"

namespace ramka {
namespace {

struct ActionSyntax {
  std::string_view keyword;
  Action::Kind kind;
  bool takes_text = false;
};

constexpr auto action_syntax = std::to_array<ActionSyntax>({{"slot", Action::Kind::slot, true},
                                                            {"note", Action::Kind::note, true},
                                                            {"join", Action::Kind::join, true},
                                                            {"prefix", Action::Kind::prefix, true},
                                                            {"drop", Action::Kind::drop, true},
                                                            {"aside", Action::Kind::aside, true},
                                                            {"verb", Action::Kind::verb},
                                                            {"share", Action::Kind::share},
                                                            {"mark", Action::Kind::mark},
                                                            {"open", Action::Kind::open},
                                                            {"close", Action::Kind::close},
                                                            {"break", Action::Kind::split}});

// Reads the statements of a rule file.
class Compiler {
 public:
  Compiler(std::string_view text, const std::string& source)
      : lexer_(text, source), patterns_(lexer_, grammar_) {}

  Grammar compile() && {
    while (lexer_.peek().kind != Token::Kind::end) {
      statement();
      lexer_.expect(";");
    }
    for (const auto& [name, mark] : marks_) {
      if ((set_marks_ & mark.bit) == 0)
        lexer_.fail(mark.first_use, fmt::format("no role sets the mark {}", name));
    }
    if (!has_verb_)
      lexer_.fail(lexer_.peek(), "the grammar needs `roles;` and a role with the action `verb`");
    return std::move(grammar_);
  }

 private:
  struct Mark {
    Marks bit;
    Token first_use;
  };

  void statement() {
    const Token start = lexer_.peek();
    if (lexer_.accept("let")) {
      patterns_.definition();
    } else if (lexer_.accept("class")) {
      head_class();
    } else if (lexer_.accept("trees")) {
      for (const auto* label : {head_label, child_label, grandchild_label, fixed_label})
        patterns_.declare_label({.text = label, .offset = start.offset});
      grammar_.tree_heads = patterns_.test();
    } else if (lexer_.accept("stage")) {
      if (in_roles_) lexer_.fail(start, "stages come before `roles`");
      lexer_.expect_room(start, grammar_.stages.size(), Grammar::most_stages, "stages");
      grammar_.stages.push_back(
          {.name = std::string(lexer_.expect(Token::Kind::word, "the stage's name").text)});
    } else if (lexer_.accept("roles")) {
      in_roles_ = true;
    } else if (in_roles_) {
      role();
    } else if (grammar_.stages.empty()) {
      lexer_.fail_expecting("`let`, `class`, `trees`, `stage` or `roles`");
    } else {
      const Pattern rule = patterns_.rule();
      try {
        add_rule(grammar_.stages.back(), rule);
      } catch (const Error& error) {
        lexer_.fail(start, error.what());
      }
    }
  }

  void head_class() {
    const Token name = lexer_.expect(Token::Kind::word, "the class's name");
    lexer_.expect_room(name, grammar_.classes.size(), Grammar::most_classes, "classes");
    lexer_.expect("=");
    grammar_.classes.push_back({std::string(name.text), patterns_.test()});
  }

  void role() {
    Role role{.test = patterns_.test()};
    lexer_.expect("->");
    if (!lexer_.accept("nothing")) {
      do {
        role.actions.push_back(action());
      } while (lexer_.accept(","));
    }
    grammar_.roles.push_back(std::move(role));
  }

  Action action() {
    const auto* syntax =
        std::ranges::find_if(action_syntax, [&](const auto& known) { return lexer_.sees(known.keyword); });
    if (syntax == action_syntax.end())
      lexer_.fail_expecting(
          "verb, share, slot, note, join, prefix, mark, drop, aside, open, close, break or nothing");
    lexer_.take();
    Action action{.kind = syntax->kind};
    has_verb_ = has_verb_ || action.kind == Action::Kind::verb;
    if (syntax->takes_text) action.text = text_of(action.kind);
    if (action.kind == Action::Kind::mark || (action.kind == Action::Kind::split && lexer_.accept("keep"))) {
      do {
        action.marks |= mark();
      } while (is_capitalised(lexer_.peek()));
    }
    if (action.kind == Action::Kind::mark) set_marks_ |= action.marks;
    action.condition = condition();
    return action;
  }

  Condition condition() {
    Condition condition{.unless = lexer_.sees("unless")};
    if (!lexer_.accept("if") && !lexer_.accept("unless")) return condition;
    do {
      const bool absent = lexer_.accept("!");
      const Marks bit = mark();
      condition.tested |= bit;
      if (!absent) condition.expected |= bit;
    } while (lexer_.accept("&"));
    return condition;
  }

  std::string text_of(Action::Kind kind) {
    const Token token = lexer_.expect(Token::Kind::text, "a text in quotes");
    std::string text = tidy(token.text);
    if (text.empty()) lexer_.fail(token, "this text is empty");
    if (!gives_name(kind)) return text;
    if (text.find('+') != std::string::npos || text.front() == note_mark || text == empty_frame) {
      lexer_.fail(token, "a name cannot hold '+', begin with '#' or be 'none'");
    }
    for (size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
      const auto field = text.substr(at, text.find('}', at) - at + 1);
      if (field != name_field && field != case_field && field != fixed_field)
        lexer_.fail(token, "the fields are {name}, {case} and {fixed}");
    }
    return text;
  }

  Marks mark() {
    if (!is_capitalised(lexer_.peek())) lexer_.fail_expecting("a Mark with a capital letter");
    const Token name = lexer_.take();
    if (const auto known = marks_.find(name.text); known != marks_.end()) return known->second.bit;
    lexer_.expect_room(name, marks_.size(), Grammar::most_marks, "marks");
    const Marks bit = Marks{1} << marks_.size();
    marks_.emplace(name.text, Mark{bit, name});
    return bit;
  }

  Grammar grammar_;
  Lexer lexer_;
  PatternReader patterns_;
  std::map<std::string_view, Mark> marks_;
  Marks set_marks_ = 0;
  bool in_roles_ = false;
  bool has_verb_ = false;
};

}  // namespace

Grammar compile_grammar(std::string_view text, const std::string& source) {
  return Compiler(text, source).compile();
}

}  // namespace ramka
