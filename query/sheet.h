#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace ramka {

enum class SheetFormat { table, tsv, csv, json };

// A number that is shown with so many decimals.
struct Rounded {
  double value;
  int decimals = 2;
};

using Cell = std::variant<std::monostate, std::string_view, uint64_t, double, Rounded>;

// Takes text as it is written.
using Output = std::function<void(std::string_view)>;

// Writes rows under a header. CSV is for spreadsheets: it has a byte order mark, and no cell of it is a
// formula. JSON is an array of objects, in which an infinite score is the string "inf".
class Sheet {
 public:
  Sheet(SheetFormat format, std::vector<std::string> columns, Output output);
  void add(std::span<const Cell> row);
  void add(std::initializer_list<Cell> row) { add(std::span(row.begin(), row.size())); }
  void finish();

 private:
  void write_table();

  SheetFormat format_;
  std::vector<std::string> columns_;
  Output output_;
  std::string text_;
  size_t rows_ = 0;
  std::vector<std::string> cells_;  // a table's, which wait until the widths are known
  std::vector<bool> numeric_;
};

// A score, short enough for a person.
std::string brief(double value);

}  // namespace ramka
