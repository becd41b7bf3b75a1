#include "query/output/sheet_formats.h"

#include <fmt/format.h>

#include "input/text/text.h"
#include "query/output/json.h"

namespace ramka {
namespace {

class TableSheet : public TextSheet {
 public:
  using TextSheet::TextSheet;
  [[nodiscard]] bool is_for_reading() const override { return true; }

  void finish() override {
    constexpr size_t widest = 48;  // a longer cell pushes only its own row aside
    const size_t count = columns().size();
    std::vector<size_t> widths(count);
    for (size_t i = 0; i < cells_.size(); ++i)
      widths[i % count] = std::min(std::max(widths[i % count], display_width(cells_[i])), widest);
    std::string line;
    for (size_t i = 0; i < cells_.size(); ++i) {
      const size_t width = widths[i % count];
      const std::string padding(width - std::min(width, display_width(cells_[i])), ' ');
      line.append(numeric_[i % count] ? padding + cells_[i] : cells_[i] + padding).append("  ");
      if ((i + 1) % count == 0) write(std::exchange(line.erase(line.find_last_not_of(' ') + 1), {}) + "\n");
    }
    TextSheet::finish();
  }

 private:
  void write_header() override {
    cells_ = columns();
    numeric_.resize(columns().size());
  }

  void write_row(std::span<const Cell> row) override {
    for (size_t i = 0; i < row.size(); ++i) {
      cells_.push_back(readable(row[i]));
      if (is_number(row[i])) numeric_[i] = true;
    }
  }

  static std::string readable(const Cell& cell) {
    if (const auto* count = std::get_if<uint64_t>(&cell)) return grouped(*count);
    if (const auto* score = std::get_if<double>(&cell)) return brief(*score);
    return text_of(cell);
  }

  std::vector<std::string> cells_;  // they wait until the widths are known
  std::vector<bool> numeric_;       // by column
};

class CsvSheet : public TextSheet {
 public:
  using TextSheet::TextSheet;

 private:
  void write_header() override { write(fmt::format("{}{}\r\n", byte_order_mark, fmt::join(columns(), ","))); }

  void write_row(std::span<const Cell> row) override {
    for (const Cell& cell : row) {
      write(field_of(cell));
      write(&cell == &row.back() ? "\r\n" : ",");
    }
  }

  static std::string field_of(const Cell& cell) {
    std::string text = text_of(cell);
    const bool like_formula = text.find_first_of("=+-@") == text.find_first_not_of(" '") &&
                              text.find_first_of("=+-@") != std::string::npos;
    if (like_formula && (!is_number(cell) || text == "-inf")) text.insert(0, "'");
    return text.find_first_of(",;\"") == std::string::npos ? text : quoted_field(text);
  }
};

class JsonTextSheet : public TextSheet {
 public:
  using TextSheet::TextSheet;

  void finish() override {
    write("\n]\n");
    TextSheet::finish();
  }

 private:
  void write_header() override { write("["); }

  void write_row(std::span<const Cell> row) override {
    write(std::exchange(has_rows_, true) ? ",\n{" : "\n{");
    for (size_t i = 0; i < row.size(); ++i) {
      const Json value = json_of(row[i]);
      // A number keeps the digits that the other formats show.
      write(fmt::format("{}\"{}\":{}", i == 0 ? "" : ",", columns()[i],
                        value.is_number() ? text_of(row[i]) : dump(value)));
    }
    write("}");
  }

  bool has_rows_ = false;
};

}  // namespace

std::optional<SheetFormat> sheet_format_named(std::string_view name) {
  if (name == "table") return SheetFormat::table;
  if (name == "tsv") return SheetFormat::tsv;
  if (name == "csv") return SheetFormat::csv;
  if (name == "json") return SheetFormat::json;
  return std::nullopt;
}

std::unique_ptr<Sheet> open_sheet(SheetFormat format, Output output) {
  switch (format) {
    case SheetFormat::table: return std::make_unique<TableSheet>(std::move(output));
    case SheetFormat::csv: return std::make_unique<CsvSheet>(std::move(output));
    case SheetFormat::json: return std::make_unique<JsonTextSheet>(std::move(output));
    case SheetFormat::tsv: break;
  }
  return std::make_unique<TsvSheet>(std::move(output));
}

}  // namespace ramka
