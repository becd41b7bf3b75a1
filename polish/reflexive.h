#pragma once

// A verb with "się" is an entry of its own, and the same verb without it is its twin.

#include <string>
#include <string_view>

namespace ramka {

bool is_reflexive(std::string_view verb);
std::string_view without_reflexive(std::string_view verb);
// Gives "bać się" for "bać", and the reverse.
std::string twin_of(std::string_view verb);

}  // namespace ramka
