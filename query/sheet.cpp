#include "query/sheet.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <cmath>

#include "input/text.h"
#include "query/json.h"

namespace ramka {
namespace {

bool is_number(const Cell& cell) { return cell.index() > 1; }

std::string text_of(const Cell& cell, SheetFormat format) {
  const bool for_reading = format == SheetFormat::table;
  if (const auto* count = std::get_if<uint64_t>(&cell))
    return for_reading ? grouped(*count) : fmt::to_string(*count);
  if (const auto* score = std::get_if<double>(&cell))
    return for_reading ? brief(*score) : fmt::to_string(*score);
  if (const auto* rounded = std::get_if<Rounded>(&cell))
    return fmt::format("{:.{}f}", rounded->value, rounded->decimals);
  const auto* text = std::get_if<std::string_view>(&cell);
  std::string plain(text != nullptr ? *text : "");
  std::ranges::replace_if(
      plain, [](uint8_t c) { return c < ' '; }, ' ');
  return plain;
}

std::string csv_field(const Cell& cell) {
  std::string text = text_of(cell, SheetFormat::csv);
  const bool like_formula = text.find_first_of("=+-@") == text.find_first_not_of(' ') && !trim(text).empty();
  if (like_formula && (!is_number(cell) || text == "-inf")) text.insert(0, "'");
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  return '"' + absl::StrReplaceAll(text, {{"\"", "\"\""}}) + '"';
}

std::string json_value(const Cell& cell) {
  if (cell.index() == 0) return "null";
  const std::string text = text_of(cell, SheetFormat::json);
  return is_number(cell) && !text.ends_with("inf") ? text : dump(Json(text));
}

}  // namespace

std::string brief(double value) {
  const double size = std::abs(value);
  return size >= 100 ? fmt::format("{:.0f}", value) : fmt::format("{:.3g}", value);
}

Sheet::Sheet(SheetFormat format, std::vector<std::string> columns, Output output)
    : format_(format), columns_(std::move(columns)), output_(std::move(output)), numeric_(columns_.size()) {
  switch (format_) {
    case SheetFormat::table: cells_ = columns_; break;
    case SheetFormat::tsv: text_ = fmt::format("{}\n", fmt::join(columns_, "\t")); break;
    case SheetFormat::csv: text_ = fmt::format("{}{}\r\n", byte_order_mark, fmt::join(columns_, ",")); break;
    case SheetFormat::json: text_ = "["; break;
  }
}

void Sheet::add(std::span<const Cell> row) {
  for (size_t i = 0; i < columns_.size(); ++i) {
    const bool last = i + 1 == columns_.size();
    switch (format_) {
      case SheetFormat::table:
        cells_.push_back(text_of(row[i], format_));
        if (is_number(row[i])) numeric_[i] = true;
        break;
      case SheetFormat::tsv: text_.append(text_of(row[i], format_)).push_back(last ? '\n' : '\t'); break;
      case SheetFormat::csv: text_.append(csv_field(row[i])).append(last ? "\r\n" : ","); break;
      case SheetFormat::json:
        text_.append(i > 0 ? ",\"" : rows_ > 0 ? ",\n{\"" : "\n{\"").append(columns_[i]).append("\":");
        text_.append(json_value(row[i])).append(last ? "}" : "");
        break;
    }
  }
  ++rows_;
  if (text_.size() < (64U << 10U)) return;
  output_(text_);
  text_.clear();
}

void Sheet::write_table() {
  const size_t count = columns_.size();
  std::vector<size_t> widths(count);
  for (size_t i = 0; i < cells_.size(); ++i)
    widths[i % count] = std::max(widths[i % count], display_width(cells_[i]));
  for (size_t i = 0; i < cells_.size(); ++i) {
    constexpr size_t widest = 48;  // a longer cell pushes only its own row aside
    const size_t width = std::min(widths[i % count], widest);
    const std::string padding(width - std::min(width, display_width(cells_[i])), ' ');
    text_ += numeric_[i % count] ? padding + cells_[i] : cells_[i] + padding;
    text_ += "  ";
    if ((i + 1) % count == 0) text_.erase(text_.find_last_not_of(' ') + 1).push_back('\n');
  }
}

void Sheet::finish() {
  if (format_ == SheetFormat::table) write_table();
  if (format_ == SheetFormat::json) text_ += "\n]\n";
  output_(std::exchange(text_, {}));
}

}  // namespace ramka
