#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ramka {

// The kinds of slot that are compared: np and prepnp; those and comprepnp, prepadjp, infp and cp; or also
// adjp, or and xp, which the two reference dictionaries do not record alike.
enum class Inventory { nominal, all, full };

// A phrase as a dictionary writes it ("prepnp('o',bier)", "np(str)") under ramka's name, if it is a slot at
// all.
std::optional<std::string> canonical_slot(std::string_view phrase);
bool is_in(Inventory inventory, std::string_view slot);
// The frame without its slots outside the inventory.
std::string project(std::string_view frame, Inventory inventory);

// Whether a slot says "a place or a direction, however it is expressed".
inline bool is_general_place(std::string_view slot) { return slot.starts_with("xp("); }
// The general slot, such as xp(locat), that a Polish prepositional phrase can realise; or empty.
std::string_view place_realised_by(std::string_view slot);
// Whether a clause with the `observed` frame has every slot of `frame`, or a realisation of it.
bool instantiates(std::string_view observed, std::string_view frame);

}  // namespace ramka
