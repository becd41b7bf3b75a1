#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ramka {

// The shape of a table with the columns `verb` and `frame`, as ramka writes it or a spreadsheet saves it.
class GoldTable {
 public:
  struct Row {
    std::string verb;
    std::string frame;
  };

  static std::optional<GoldTable> with_header(std::string_view line);
  // Tells whether `line` leaves a quoted cell open or, if one was open, closes it.
  [[nodiscard]] bool toggles_quote(std::string_view line) const;
  // Gives nothing for an empty row or a repeated header. Throws an Error without a place.
  [[nodiscard]] std::optional<Row> row(std::string_view text) const;

 private:
  GoldTable(char separator, size_t verb, size_t frame) : separator_(separator), verb_(verb), frame_(frame) {}

  char separator_;
  size_t verb_;
  size_t frame_;
};

}  // namespace ramka
