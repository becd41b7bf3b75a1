#include "grammar/engine/prospects.h"

#include <algorithm>

namespace ramka {

Inflections AtomsAtItem::inflections_for(AtomId atom) const {
  const auto found = std::ranges::lower_bound(atoms, atom, {}, &std::pair<AtomId, Inflections>::first);
  return found != atoms.end() && found->first == atom ? found->second : Inflections();
}

Prospects::Prospects(const Stage& stage) : stage_(stage), reachable_(stage.atoms.size()) {
  prospects_.id_of({});  // becomes ProspectId::empty
}

SignatureId Prospects::signature_of(const Symbol& symbol) {
  Signature signature{.at_edge = symbol.is_edge()};
  for (uint32_t index = 0; index < stage_.atoms.size(); ++index) {
    const Atom& atom = stage_.atoms[index];
    // An edge can be the context of a phrase, but never a part of one.
    if (signature.at_edge && (atom.group || !atom.test.names_edge())) continue;
    Inflections inflections;
    for (const Symbol::Reading& reading : symbol.readings) {
      if (atom.test.passes(reading.facts)) inflections |= inflections_of(reading.facts, atom.agreement);
    }
    if (inflections.any()) signature.atoms.emplace_back(AtomId{index}, inflections);
  }
  return signatures_.id_of(signature);
}

ProspectId Prospects::before(ProspectId following, SignatureId signature) {
  const Prospect& rest = prospects_[following];
  for (const auto& [id, inflections] : rest.atoms) {
    if (rest.may_continue_with(stage_.atom(id))) reachable_[number_of(id)] = inflections;
  }

  Prospect here{.at_edge = signatures_[signature].at_edge};
  for (const auto& [id, inflections] : signatures_[signature].atoms) {
    const Atom& atom = stage_.atom(id);
    // A lookahead that has come to an edge cannot see into the next sentence.
    const bool must_end = here.at_edge && atom.lookahead;
    Inflections completing;
    for (const Transition next : atom.follow) {
      if (next.ends_rule()) {
        completing = all_inflections();
        break;
      }
      if (!must_end) completing |= reachable_[number_of(next.atom)];
    }
    completing &= inflections;
    if (completing.any()) here.atoms.emplace_back(id, completing);
  }

  for (const auto& [id, inflections] : rest.atoms) reachable_[number_of(id)].reset();
  return prospects_.id_of(here);
}

}  // namespace ramka
