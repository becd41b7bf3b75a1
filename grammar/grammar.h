#pragma once

// A compiled rule file. docs/grammar.md describes the language.

#include <absl/container/flat_hash_map.h>

#include <bitset>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "corpus/tag.h"

namespace ramka {

// What is true of one reading of a segment or a phrase: its tag's features, then the three facts below, then
// the labels, lemma lists and relations that the grammar mentions.
using Facts = std::bitset<512>;
inline constexpr size_t edge_fact = feature_limit;
inline constexpr size_t capital_fact = feature_limit + 1;
inline constexpr size_t digits_fact = feature_limit + 2;

struct Test {
  enum class Kind { fact, all_of, any_of, none_of };
  Kind kind = Kind::all_of;
  size_t fact = 0;
  std::vector<Test> operands;

  [[nodiscard]] bool passes(const Facts& facts) const;
  [[nodiscard]] Facts mentions() const;
};

enum class Agreement { none, in_case, full };

// A step from one atom of a rule to the next.
struct Edge {
  static constexpr uint32_t accept = ~0U;
  uint32_t atom = accept;
  bool opens_group = false;
};

// One place in a rule, which matches one item.
struct Atom {
  Test test;
  Agreement agreement = Agreement::none;
  bool head = false;
  bool names = false;
  bool lookahead = false;
  std::optional<size_t> group;
  std::vector<Edge> follow;  // in order of preference
};

// The part of a rule that becomes one phrase.
struct Group {
  Facts labels;
  bool keeps_labels = false;
  bool skip = false;
  std::optional<size_t> name;  // into Grammar::names
};

struct Stage {
  std::string name;
  std::vector<Atom> atoms;
  std::vector<Group> groups;
  std::vector<Edge> starts;  // in order of preference
};

// A clause's marks, a bit each.
using Marks = uint32_t;

struct Action {
  enum class Kind : uint8_t { slot, note, join, verb, share, drop, aside, mark, open, close, split };
  Kind kind = Kind::verb;
  std::string text;
  Marks marks = 0;  // those that `mark` sets, or `break` keeps
  Marks tested = 0;
  Marks expected = 0;
  bool unless = false;
};

// What an item that is left after the last stage does in its clause.
struct Role {
  Test test;
  std::vector<Action> actions;
};

struct HeadClass {
  std::string name;
  Test test;
};

struct Grammar {
  std::vector<Stage> stages;
  std::vector<Role> roles;
  std::vector<HeadClass> classes;
  std::optional<Test> tree_heads;  // set if it reads dependency trees

  std::vector<std::string> names;
  std::map<std::string, size_t> labels;  // to facts, as are the next two
  std::map<std::string, size_t, std::less<>> annotations;
  absl::flat_hash_map<std::string, Facts> lemmas;
};

// Throws an Error that begins "source:line:column:".
Grammar compile_grammar(std::string_view text, const std::string& source);

// The text of `paper`, `polish` or `ud`.
std::optional<std::string_view> built_in_grammar(std::string_view name);
inline constexpr std::string_view default_grammar = "polish";

}  // namespace ramka
