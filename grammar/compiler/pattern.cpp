#include "grammar/compiler/pattern.h"

#include "runtime/errors/error.h"

namespace ramka {
namespace {

// Builds a rule by Thompson's construction, and then folds the empty moves into each atom's `follow`.
class RuleBuilder {
 public:
  explicit RuleBuilder(Stage& stage) : stage_(stage) {}

  void add(const Pattern& rule) {
    const size_t start = build(rule, add_node({.atom = AtomId::none}), {});
    for (const Node& node : nodes_) {
      if (node.atom && *node.atom != AtomId::none)
        stage_.atoms[number_of(*node.atom)].follow = transitions_from(node.next.front());
    }
    for (const Transition first : transitions_from(start)) {
      if (!stage_.consumes(first)) throw Error("this rule could match nothing at all");
      stage_.starts.push_back(first);
    }
  }

 private:
  // A node is an atom, the end of the rule (AtomId::none), or a junction that is passed without an item.
  struct Node {
    std::optional<AtomId> atom;
    bool opens_group = false;
    std::vector<size_t> next;  // in order of preference
  };

  struct Scope {
    std::optional<size_t> group;
    bool lookahead = false;
  };

  size_t add_node(Node node) {
    nodes_.push_back(std::move(node));
    return nodes_.size() - 1;
  }

  static std::vector<size_t> preferring(size_t more, size_t done, bool lazy) {
    return lazy ? std::vector{done, more} : std::vector{more, done};
  }

  size_t build_atom(Atom atom, size_t next, Scope scope) {
    if ((atom.head || atom.names) && !scope.group) throw Error("'^' and '@' belong inside a [phrase]");
    if (stage_.atoms.size() >= Grammar::most_atoms)
      throw Error("this stage is over the limit of {} tests", Grammar::most_atoms);
    atom.group = scope.group;
    atom.lookahead = scope.lookahead;
    stage_.atoms.push_back(std::move(atom));
    return add_node({.atom = static_cast<AtomId>(stage_.atoms.size() - 1), .next = {next}});
  }

  // Returns the node where `pattern` starts, given the one that follows it.
  size_t build(const Pattern& pattern, size_t next, Scope scope) {
    switch (pattern.kind) {
      case Pattern::Kind::atom: return build_atom(pattern.atom, next, scope);
      case Pattern::Kind::sequence:
        for (auto part = pattern.parts.rbegin(); part != pattern.parts.rend(); ++part)
          next = build(*part, next, scope);
        return next;
      case Pattern::Kind::choice: {
        Node choice;
        for (const Pattern& part : pattern.parts) choice.next.push_back(build(part, next, scope));
        return add_node(choice);
      }
      case Pattern::Kind::optional:
        return add_node({.next = preferring(build(pattern.parts.front(), next, scope), next, pattern.lazy)});
      case Pattern::Kind::repeat: {
        const size_t again = add_node({});
        const size_t body = build(pattern.parts.front(), again, scope);
        nodes_[again].next = preferring(body, next, pattern.lazy);
        return body;
      }
      case Pattern::Kind::group:
        if (scope.group || scope.lookahead)
          throw Error("a [phrase] cannot stand inside another, or after '/'");
        stage_.groups.push_back(pattern.group);
        scope.group = stage_.groups.size() - 1;
        return add_node({.opens_group = true, .next = {build(pattern.parts.front(), next, scope)}});
      case Pattern::Kind::lookahead: return build(pattern.parts.front(), next, {.lookahead = true});
    }
    return next;
  }

  // Gives the ways from a node through junctions alone, in order of preference, by a search in depth.
  std::vector<Transition> transitions_from(size_t start) {
    std::vector<Transition> transitions;
    std::vector<bool> seen(nodes_.size());
    std::vector<std::pair<size_t, bool>> waiting{{start, false}};  // a node, and whether a '[' led to it
    while (!waiting.empty()) {
      const auto [index, opened] = waiting.back();
      waiting.pop_back();
      if (seen[index]) continue;
      seen[index] = true;
      const Node& node = nodes_[index];
      if (node.atom) {
        transitions.push_back({*node.atom, opened});
        continue;
      }
      for (auto next = node.next.rbegin(); next != node.next.rend(); ++next)
        waiting.emplace_back(*next, opened || node.opens_group);
    }
    return transitions;
  }

  Stage& stage_;
  std::vector<Node> nodes_;
};

}  // namespace

void add_rule(Stage& stage, const Pattern& rule) { RuleBuilder(stage).add(rule); }

}  // namespace ramka
