#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ramka {

// In what ramka has written, a preposition is a lemma from a corpus, and may be any text.
enum class Notation { dictionary, ramka };

// Gives ramka's name for a phrase as a dictionary writes it in lower case, such as "prepnp('o',bier)" or
// "np(str)". Gives nothing if ramka does not count such phrases.
std::optional<std::string> canonical_slot(std::string_view phrase, Notation notation = Notation::dictionary);

// The slots that such a phrase stands for: "np(part)" for two, and "xp(adl[prepnp(do,gen);prepnp(na,acc)])"
// for those that it lists.
std::vector<std::string> slots_meant_by(std::string_view phrase, Notation notation);

}  // namespace ramka
