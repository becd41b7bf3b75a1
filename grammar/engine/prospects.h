#pragma once

#include "grammar/engine/symbol.h"

namespace ramka {

// These are some of a stage's atoms at one item, each with the inflections under which it holds there.
struct AtomsAtItem {
  std::vector<std::pair<AtomId, Inflections>> atoms;  // in ascending order; no set of inflections is empty
  bool at_edge = false;

  // Gives the inflections under which an atom holds, which are none if it is not listed.
  [[nodiscard]] Inflections inflections_for(AtomId atom) const;
  // Tells whether a rule that is under way may go on to `atom` here. A rule may begin at an edge or look
  // ahead to one, but never crosses it.
  [[nodiscard]] bool may_continue_with(const Atom& atom) const { return !at_edge || atom.lookahead; }

  bool operator==(const AtomsAtItem&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const AtomsAtItem& self) {
    return Hash::combine(std::move(hash), self.atoms, self.at_edge);
  }
};

// An item's signature lists the atoms that match it. Many symbols have the same one.
using Signature = AtomsAtItem;
enum class SignatureId : uint32_t { edge = 0 };

// An item's prospect lists the atoms that match it and whose rule can be completed by the items after it.
using Prospect = AtomsAtItem;
enum class ProspectId : uint32_t { empty = 0 };

// Works out the steps of an Automaton's pass from the right, and numbers their results.
class Prospects {
 public:
  explicit Prospects(const Stage& stage);

  // The first symbol to be asked about must be the edge.
  SignatureId signature_of(const Symbol& symbol);
  // Gives the prospect of an item, from its signature and the prospect of the item that follows it.
  ProspectId before(ProspectId following, SignatureId signature);

  const Prospect& operator[](ProspectId id) const { return prospects_[id]; }
  [[nodiscard]] size_t size() const { return prospects_.size(); }

 private:
  const Stage& stage_;
  Interner<Signature, SignatureId> signatures_;
  Interner<Prospect, ProspectId> prospects_;
  // Within `before`, this is the following prospect indexed by atom. Between calls, all its sets are empty.
  std::vector<Inflections> reachable_;
};

}  // namespace ramka
