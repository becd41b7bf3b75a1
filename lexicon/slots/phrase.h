#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ramka {

// Gives ramka's name for a phrase as a dictionary writes it in lower case, such as "prepnp('o',bier)" or
// "np(str)". Gives nothing if ramka does not count such phrases.
std::optional<std::string> canonical_slot(std::string_view phrase);

}  // namespace ramka
