#pragma once

#include <string_view>

namespace ramka {

// Gives the kind of place, such as xp(locat), that a Polish prepositional phrase can express, or an empty
// name.
std::string_view polish_place_of(std::string_view slot);

}  // namespace ramka
