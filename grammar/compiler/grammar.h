#pragma once

// This file declares what a rule file is compiled into. docs/grammar.md describes the language.

#include <absl/container/flat_hash_map.h>

#include <bitset>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "corpus/tags/tag.h"
#include "runtime/containers/interner.h"

namespace ramka {

// Facts are what is true of one reading of a segment or a phrase, a bit each: its tag's features, then the
// three facts below, then the labels, lemma lists and relations that the grammar mentions. They fill one
// cache line.
using Facts = std::bitset<512>;
inline constexpr size_t edge_fact = feature_limit;
inline constexpr size_t capital_fact = feature_limit + 1;
inline constexpr size_t digits_fact = feature_limit + 2;
inline constexpr size_t first_declared_fact = feature_limit + 3;

// A test is a Boolean formula over the facts of one reading. The default one passes every reading.
struct Test {
  enum class Kind { fact, all_of, any_of, none_of };
  Kind kind = Kind::all_of;
  size_t fact = 0;
  std::vector<Test> operands;

  [[nodiscard]] bool passes(const Facts& facts) const;
  // Gives every fact that the formula looks at, negated or not.
  [[nodiscard]] Facts mentions() const;
  // The edge of a sentence passes only a test that names it, so that `any` and `!subst` do not match there.
  [[nodiscard]] bool names_edge() const { return mentions()[edge_fact]; }
};

enum class Agreement { none, in_case, full };

enum class AtomId : uint32_t { none = ~0U };  // an index into Stage::atoms
enum class LiteralId : uint16_t {};           // an index into Grammar::literal_names

// A transition is a way for a rule to go on: to an atom that must match the next item, or to the rule's end.
struct Transition {
  AtomId atom = AtomId::none;
  bool opens_group = false;  // whether it passes a '['

  [[nodiscard]] bool ends_rule() const { return atom == AtomId::none; }
};

// An atom is one place in a rule, and matches one item.
struct Atom {
  Test test;
  Agreement agreement = Agreement::none;
  bool head = false;               // marked '^'
  bool names = false;              // marked '@'
  bool lookahead = false;          // stands after '/'
  std::optional<size_t> group;     // an index into Stage::groups, unless the atom is only context
  std::vector<Transition> follow;  // in order of preference
};

// A group is the part of a rule in square brackets, whose items become one phrase or are skipped.
struct Group {
  Facts labels;
  bool keeps_labels = false;
  bool skip = false;
  std::optional<LiteralId> name;
};

// A stage holds all its rules as one nondeterministic automaton, whose states are the atoms.
struct Stage {
  std::string name;
  std::vector<Atom> atoms;
  std::vector<Group> groups;
  std::vector<Transition> starts;  // in order of preference; each consumes an item

  [[nodiscard]] const Atom& atom(AtomId id) const { return atoms[number_of(id)]; }
  // Tells whether the item after a transition belongs to the match, as neither a lookahead nor the end does.
  [[nodiscard]] bool consumes(Transition transition) const {
    return !transition.ends_rule() && !atom(transition.atom).lookahead;
  }
};

// The marks of a clause are a bit each.
using Marks = uint32_t;

// A condition is the `if` or `unless` of an action. The default one always holds.
struct Condition {
  Marks tested = 0;
  Marks expected = 0;  // those of the tested marks that have no '!'
  bool unless = false;

  [[nodiscard]] bool holds(Marks present) const { return ((present & tested) == expected) != unless; }
  [[nodiscard]] bool always_holds() const { return tested == 0 && !unless; }
};

struct Action {
  // Each is named as in a rule file, but for `split`, which is written `break`.
  enum class Kind : uint8_t { slot, note, join, prefix, verb, share, drop, aside, mark, open, close, split };
  static constexpr size_t kind_count = static_cast<size_t>(Kind::split) + 1;

  Kind kind = Kind::verb;
  std::string text;
  Marks marks = 0;  // those that `mark` sets, or `break` keeps
  Condition condition;
};

// Tells whether an action begins or ends a clause.
constexpr bool bounds_clause(Action::Kind kind) {
  return kind == Action::Kind::open || kind == Action::Kind::close || kind == Action::Kind::split;
}
// Tells whether an action is taken only when its clause ends, and so sees all the clause's marks.
constexpr bool is_deferred(Action::Kind kind) { return kind != Action::Kind::mark && !bounds_clause(kind); }
// Tells whether an action's text is a name, in which the fields below are filled in.
constexpr bool gives_name(Action::Kind kind) {
  return kind == Action::Kind::slot || kind == Action::Kind::note || kind == Action::Kind::join ||
         kind == Action::Kind::prefix;
}
inline constexpr std::string_view name_field = "{name}";
inline constexpr std::string_view case_field = "{case}";
inline constexpr std::string_view fixed_field = "{fixed}";

// A role says what an item that is left after the last stage does in its clause.
struct Role {
  Test test;
  std::vector<Action> actions;
};

struct HeadClass {
  std::string name;
  Test test;
};

// The id of a head class is 1 + its index in Grammar::classes.
enum class HeadClassId : uint8_t { none = 0 };
constexpr HeadClassId head_class_at(size_t index) { return static_cast<HeadClassId>(index + 1); }
constexpr size_t head_class_index(HeadClassId id) { return number_of(id) - 1; }

// The words of a dependency tree get these labels.
inline constexpr const char* head_label = "Head";
inline constexpr const char* child_label = "Child";
inline constexpr const char* grandchild_label = "Grandchild";
inline constexpr const char* fixed_label = "Fixed";

struct Grammar {
  // The compiler refuses a rule file that goes over one of these limits.
  static constexpr size_t most_stages = 64;           // each has tables and a copy of the batch of its own
  static constexpr size_t most_atoms = 4000;          // in a stage; working out a move may visit them all
  static constexpr size_t most_literal_names = 4000;  // a Move has 12 bits for one
  static constexpr size_t most_classes = 20;          // each is a column of every slot's stored counts
  static constexpr size_t most_marks = std::numeric_limits<Marks>::digits;

  std::vector<Stage> stages;
  std::vector<Role> roles;
  std::vector<HeadClass> classes;
  std::optional<Test> tree_heads;  // set if it reads dependency trees

  std::vector<std::string> literal_names;
  std::map<std::string, size_t> labels;                    // the fact of each label
  std::map<std::string, size_t, std::less<>> annotations;  // the fact of each relation or UPOS
  absl::flat_hash_map<std::string, Facts> lemmas;          // the lists that hold each lemma, in lower case
};

static_assert(Grammar::most_classes <= std::numeric_limits<uint8_t>::max(), "a HeadClassId is one byte");

// Compiles the text of a rule file, or throws an Error that begins "source:line:column:".
Grammar compile_grammar(std::string_view text, const std::string& source);

// Gives the text of the grammar `paper`, `polish` or `ud`, and nothing for any other name.
std::optional<std::string_view> built_in_grammar(std::string_view name);
inline constexpr std::string_view default_grammar = "polish";

}  // namespace ramka
