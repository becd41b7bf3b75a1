#pragma once

#include <array>
#include <string>
#include <string_view>

namespace ramka {

// The kinds of slot that are compared: np and prepnp; those and comprepnp, prepadjp, infp and cp; or also
// adjp, or and xp, which the two reference dictionaries do not record alike.
enum class Inventory { nominal, all, full };

// Takes "nominal" or "all". Throws UsageError.
Inventory inventory_named(std::string_view name);

bool is_in(Inventory inventory, std::string_view slot);
// Gives the frame without its slots outside the inventory.
std::string project(std::string_view frame, Inventory inventory);

// The general slots say "a place or a direction, however it is expressed", with or without its kind.
inline constexpr std::string_view any_place = "xp(_)";
inline constexpr auto place_kinds =
    std::to_array<std::string_view>({"xp(locat)", "xp(adl)", "xp(abl)", "xp(perl)"});

// Tells whether a slot is one of the general slots. Any other xp, such as xp(temp), is an ordinary slot.
bool is_general_place(std::string_view slot);
// Gives the general slot that an observed slot can realise, or an empty name. A general slot, which a grammar
// may name itself, realises itself.
std::string_view place_realised_by(std::string_view slot);
// Tells whether a clause with the `observed` frame has every slot of `frame`, or a realisation of it.
bool instantiates(std::string_view observed, std::string_view frame);

}  // namespace ramka
