#pragma once

#include <string_view>

namespace ramka {

// What a Polish lemma tells that its tag in Universal Dependencies does not.

// Whether a determiner is a numeral, as "kilka" is.
bool is_quantifier(std::string_view lemma);
// The cases that a preposition can govern, joined by spaces; empty if it is not known.
std::string_view cases_governed_by(std::string_view preposition);

inline bool is_reflexive_particle(std::string_view lemma) { return lemma == "się"; }
inline bool is_conditional_particle(std::string_view lemma) { return lemma == "by"; }
inline bool is_copular_particle(std::string_view lemma) { return lemma == "to"; }
inline bool is_copula(std::string_view lemma) { return lemma == "być"; }
inline bool inflects_like_winien(std::string_view lemma) { return lemma == "powinien" || lemma == "winien"; }

}  // namespace ramka
