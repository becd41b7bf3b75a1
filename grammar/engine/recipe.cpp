#include "grammar/engine/recipe.h"

namespace ramka {

Symbol Recipe::make(const Stage& stage, const Facts& all_labels, const Symbol& head_symbol,
                    const Symbol& namer_symbol) const {
  const Atom& atom = stage.atom(head);
  const Group& group = stage.groups[*atom.group];
  const Facts all_cases = agreeing_facts(Agreement::in_case);
  const Facts agreed_cases = facts_of(agreed) & all_cases;

  Symbol phrase{.name_lemma = head_symbol.name_lemma};
  if (namer != AtomId::none) phrase.name_lemma = namer_symbol.passing(stage.atom(namer).test).naming_lemma();
  for (Symbol::Reading reading : head_symbol.passing(atom.test).readings) {
    const Inflections left = inflections_of(reading.facts, atom.agreement) & agreed;
    if (left.none()) continue;
    const Facts ruled_out = agreeing_facts(atom.agreement) & ~facts_of(left);
    reading.facts &= ~ruled_out;

    // A head that does not agree in case takes the case of the items that do, as in "pięć książek".
    const bool takes_case = atom.agreement == Agreement::none || (reading.facts & all_cases).none();
    if (takes_case && agreed_cases != all_cases) reading.facts = (reading.facts & ~all_cases) | agreed_cases;

    if (!group.keeps_labels) reading.facts &= ~all_labels;
    reading.facts |= group.labels;
    phrase.readings.push_back(reading);
  }
  return phrase;
}

}  // namespace ramka
