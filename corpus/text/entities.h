#pragma once

#include <string>
#include <string_view>

namespace ramka {

// With XML's entities and character references, such as "&quot;", as the characters that they stand for.
std::string without_entities(std::string_view text);

}  // namespace ramka
