#pragma once

// The slots and notes of the grammar `polish` that the learned filter asks for by name.

#include <array>
#include <string_view>

namespace ramka {

inline constexpr std::string_view object_slot = "np(acc)";

// The trees know these slots by name, and any other only by its statistics.
inline constexpr auto common_slots =
    std::to_array<std::string_view>({"np(acc)", "np(dat)", "np(inst)", "np(gen)", "xp(_)", "infp", "cp(że)"});

// Each of these notes counts a verb's phrases that are no clauses. A slot in one is noted as "#gerund
// np(dat)".
inline constexpr auto aside_notes =
    std::to_array<std::string_view>({"#gerund", "#passive participle", "#active participle"});

}  // namespace ramka
