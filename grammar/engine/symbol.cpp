#include "grammar/engine/symbol.h"

#include <algorithm>
#include <array>

namespace ramka {
namespace {

// Cases, numbers and genders are the first facts, in that order.
constexpr size_t agreeing_count = cases.count + numbers.count + genders.count;
static_assert(cases.first == 0 && numbers.first == cases.count &&
              genders.first == cases.count + numbers.count);

Facts first_facts(size_t count) { return {(1ULL << count) - 1}; }

// Gives, for each case, number and gender, the inflections that have it. As the number of an inflection
// rises, its case changes fastest and its gender slowest.
const std::array<Inflections, agreeing_count>& inflections_by_fact() {
  static const auto table = [] {
    std::array<Inflections, agreeing_count> sets;
    for (size_t i = 0; i < Inflections().size(); ++i) {
      sets.at(cases.first + i % cases.count).set(i);
      sets.at(numbers.first + i / cases.count % numbers.count).set(i);
      sets.at(genders.first + i / cases.count / numbers.count).set(i);
    }
    return sets;
  }();
  return table;
}

// Gives the inflections that have one of the facts' values of an attribute, or all if the facts have none.
Inflections along(const Facts& facts, FeatureRange attribute) {
  Inflections allowed;
  for (size_t fact = attribute.first; fact < attribute.first + attribute.count; ++fact) {
    if (facts[fact]) allowed |= inflections_by_fact().at(fact);
  }
  return allowed.any() ? allowed : all_inflections();
}

// Orders readings by lemma, and then puts first the one with the first fact that the other lacks, so the
// nominative leads.
bool precedes(const Symbol::Reading& a, const Symbol::Reading& b) {
  if (a.lemma != b.lemma) return a.lemma < b.lemma;
  const Facts differing = a.facts ^ b.facts;
  if (differing.none()) return false;
  size_t fact = 0;
  while (!differing[fact]) ++fact;
  return a.facts[fact];
}

}  // namespace

Inflections inflections_of(const Facts& facts, Agreement agreement) {
  if (agreement == Agreement::none) return all_inflections();
  const Inflections by_case = along(facts, cases);
  return agreement == Agreement::in_case ? by_case : by_case & along(facts, numbers) & along(facts, genders);
}

Facts agreeing_facts(Agreement agreement) {
  if (agreement == Agreement::none) return {};
  return first_facts(agreement == Agreement::in_case ? cases.count : agreeing_count);
}

Facts facts_of(const Inflections& inflections) {
  Facts facts;
  for (size_t fact = 0; fact < agreeing_count; ++fact)
    facts[fact] = (inflections & inflections_by_fact().at(fact)).any();
  return facts;
}

Symbol Symbol::normalised(const Facts& needed) const {
  const Facts all_cases = agreeing_facts(Agreement::in_case);
  Symbol result{.name_lemma = name_lemma};
  for (const Reading& reading : readings) {
    const Facts facts = reading.facts & needed;
    if ((facts & all_cases).none()) result.readings.push_back({reading.lemma, facts});
    for (size_t one = cases.first; one < cases.first + cases.count; ++one) {
      if (facts[one]) result.readings.push_back({reading.lemma, (facts & ~all_cases).set(one)});
    }
  }
  std::ranges::sort(result.readings, precedes);
  result.readings.erase(std::unique(result.readings.begin(), result.readings.end()), result.readings.end());
  return result;
}

Symbol Symbol::passing(const Test& test) const {
  Symbol result{.name_lemma = name_lemma};
  if (is_edge() && !test.names_edge()) return result;
  for (const Reading& reading : readings) {
    if (test.passes(reading.facts)) result.readings.push_back(reading);
  }
  return result;
}

}  // namespace ramka
