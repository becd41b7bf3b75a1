#include "tally/sums/frame.h"

#include <fmt/format.h>

#include <algorithm>

#include "input/text/text.h"

namespace ramka {

std::string frame_of(std::vector<std::string_view> slots) {
  if (slots.empty()) return std::string(empty_frame);
  std::ranges::sort(slots);
  return fmt::to_string(fmt::join(slots.begin(), std::unique(slots.begin(), slots.end()), "+"));
}

std::vector<std::string_view> slots_of(std::string_view frame) {
  return frame == empty_frame ? std::vector<std::string_view>{} : split(frame, '+');
}

}  // namespace ramka
