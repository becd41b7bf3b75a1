#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace ramka {

// A number that is shown with so many decimals.
struct Rounded {
  double value;
  int decimals = 2;
};

using Cell = std::variant<std::monostate, std::string_view, uint64_t, double, Rounded>;

inline bool is_number(const Cell& cell) { return cell.index() > 1; }
// As a program would want it, on one line.
std::string text_of(const Cell& cell);
// In quotation marks, with its own doubled.
std::string quoted_field(const std::string& text);
// A score, short enough for a person.
std::string brief(double value);

// Takes rows under a header: `begin` once, then `add` for each, then `finish`.
class Sheet {
 public:
  Sheet() = default;
  Sheet(const Sheet&) = delete;
  Sheet& operator=(const Sheet&) = delete;
  virtual ~Sheet() = default;

  void begin(std::vector<std::string> columns);
  // Cells beyond the last column are dropped.
  void add(std::span<const Cell> row) { write_row(row.first(columns_.size())); }
  void add(std::initializer_list<Cell> row) { add(std::span(row.begin(), row.size())); }
  virtual void finish() {}
  // Whether a person will read it, and so wants fewer rows and columns.
  [[nodiscard]] virtual bool is_for_reading() const { return false; }

 protected:
  virtual void write_header() {}
  virtual void write_row(std::span<const Cell> row) = 0;
  [[nodiscard]] const std::vector<std::string>& columns() const { return columns_; }

 private:
  std::vector<std::string> columns_;
};

// Takes text as it is written.
using Output = std::function<void(std::string_view)>;

// All that `write` gives to its output.
std::string written(const std::function<void(const Output&)>& write);

// A sheet that is written as text, which it passes on in blocks.
class TextSheet : public Sheet {
 public:
  explicit TextSheet(Output output) : output_(std::move(output)) {}
  void finish() override { output_(std::exchange(text_, {})); }

 protected:
  void write(std::string_view text);

 private:
  Output output_;
  std::string text_;
};

class TsvSheet : public TextSheet {
 public:
  using TextSheet::TextSheet;

 private:
  void write_header() override;
  void write_row(std::span<const Cell> row) override;
};

}  // namespace ramka
