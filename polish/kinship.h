#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace ramka {

// The built-in model's trees know prefixes and endings by these numbers.
enum class PrefixId : uint8_t { none };
enum class EndingId : uint8_t {};
inline constexpr size_t prefix_count = 17;  // with `none`

// How a Polish verb is built, as far as its spelling tells.
struct Kinship {
  PrefixId prefix = PrefixId::none;
  std::string base;   // shared with the same verb under other prefixes: "chodzić" in "wychodzić"
  std::string stem;   // shared with its aspect partner: "wrócić" and "wracać" have one
  EndingId ending{};  // of the infinitive
};

// Gives the kinship of each lemma, which must be without "się". A prefix is split off only where other lemmas
// show the same base.
std::vector<Kinship> kinships_of(std::span<const std::string_view> lemmas);

// Gives a prefix's usual spelling, or "none".
std::string_view name_of(PrefixId prefix);

// Tells whether a slot's preposition is the one that echoes a prefix, as in "odejść od" and "dojść do".
bool echoes(PrefixId prefix, std::string_view slot);

}  // namespace ramka
