#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ramka {

// A frame is written as its slots in bytewise order, joined by '+'.
inline constexpr std::string_view empty_frame = "none";

// Begins the name of a note: something counted for a verb like a slot, but no part of its frames.
inline constexpr char note_mark = '#';

// Where a slot stands. These are the first columns of a verb's slot table; the head-word classes follow.
enum class Position { before, next, later };
inline constexpr size_t position_count = 3;

std::string frame_of(std::vector<std::string_view> slots);
std::vector<std::string_view> slots_of(std::string_view frame);

}  // namespace ramka
