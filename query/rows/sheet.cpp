#include "query/rows/sheet.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ramka {

std::string text_of(const Cell& cell) {
  if (const auto* count = std::get_if<uint64_t>(&cell)) return fmt::to_string(*count);
  if (const auto* score = std::get_if<double>(&cell)) return fmt::to_string(*score);
  if (const auto* rounded = std::get_if<Rounded>(&cell))
    return fmt::format("{:.{}f}", rounded->value, rounded->decimals);
  const auto* text = std::get_if<std::string_view>(&cell);
  std::string plain(text != nullptr ? *text : "");
  std::ranges::replace_if(
      plain, [](uint8_t c) { return c < ' '; }, ' ');
  return plain;
}

std::string brief(double value) {
  const double size = std::abs(value);
  return size >= 100 ? fmt::format("{:.0f}", value) : fmt::format("{:.3g}", value);
}

std::string quoted_field(const std::string& text) {
  return '"' + absl::StrReplaceAll(text, {{"\"", "\"\""}}) + '"';
}

void Sheet::begin(std::vector<std::string> columns) {
  columns_ = std::move(columns);
  write_header();
}

std::string written(const std::function<void(const Output&)>& write) {
  std::string text;
  write([&](std::string_view part) { text += part; });
  return text;
}

void TextSheet::write(std::string_view text) {
  constexpr size_t block_size = 64U << 10U;
  text_ += text;
  if (text_.size() < block_size) return;
  output_(text_);
  text_.clear();
}

void TsvSheet::write_header() { write(fmt::format("{}\n", fmt::join(columns(), "\t"))); }

void TsvSheet::write_row(std::span<const Cell> row) {
  for (const Cell& cell : row) {
    const std::string text = text_of(cell);
    // Most readers take a leading quotation mark to open a field that runs on over tabs and lines.
    write(text.starts_with('"') ? quoted_field(text) : text);
    write(&cell == &row.back() ? "\n" : "\t");
  }
}

}  // namespace ramka
