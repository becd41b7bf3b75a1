#pragma once

#include <span>
#include <string>
#include <vector>

namespace ramka {

// How a Polish verb is built, as far as its spelling tells.
struct Kinship {
  size_t prefix = 0;  // below prefix_count; 0 for none
  std::string base;   // shared with the same verb under other prefixes: "chodzić" in "wychodzić"
  std::string stem;   // shared with its aspect partner: "wrócić" and "wracać" have one
  size_t ending = 0;  // of the infinitive, as a number
};

inline constexpr size_t prefix_count = 17;

// For lemmas without "się". A prefix is split off only where other lemmas show the same base.
std::vector<Kinship> kinships_of(std::span<const std::string_view> lemmas);

// Whether a slot's preposition is the one that echoes a prefix, as in "odejść od" and "dojść do".
bool echoes(size_t prefix, std::string_view slot);

}  // namespace ramka
