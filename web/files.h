#pragma once

#include <optional>
#include <string_view>

namespace ramka {

// A file of web/page, or chart.min.js, as it was built into the binary.
std::optional<std::string_view> page_file(std::string_view name);

}  // namespace ramka
