#include "lexicon/dictionaries/gold_table.h"

#include <csv.h>

#include <algorithm>

#include "input/text/text.h"
#include "runtime/errors/error.h"

namespace ramka {
namespace {

bool has_open_quote(std::string_view text) { return std::ranges::count(text, '"') % 2 == 1; }

std::vector<std::string> cells_of(std::string_view text, char separator) {
  std::vector<std::string> cells;
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, separator);
  // Much TSV is written with no quoting at all.
  const auto is_unquoted = [](std::string_view cell) {
    return cell.starts_with('"') && (has_open_quote(cell) || !trim(cell).ends_with('"'));
  };
  if (separator == '\t' && std::ranges::any_of(split(text, '\t'), is_unquoted)) csv_set_quote(&parser, '\0');
  csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
  const auto add = [](void* cell, size_t size, void* all) {
    static_cast<std::vector<std::string>*>(all)->push_back(tidy({static_cast<const char*>(cell), size}));
  };
  csv_parse(&parser, text.data(), text.size(), add, nullptr, &cells);
  csv_fini(&parser, add, nullptr, &cells);
  csv_free(&parser);
  return cells;
}

// Ramka's CSV puts an apostrophe before what a spreadsheet would take for a formula.
std::string unguarded(const std::string& cell) {
  return cell.starts_with('\'') && cell.find_first_of("=+-@") != std::string::npos &&
                 cell.find_first_of("=+-@") == cell.find_first_not_of('\'')
             ? cell.substr(1)
             : cell;
}

}  // namespace

std::optional<GoldTable> GoldTable::with_header(std::string_view line) {
  for (const char separator : {'\t', ';', ',', '|'}) {
    const auto cells = cells_of(to_lower(line), separator);
    const size_t verb = std::ranges::find(cells, "verb") - cells.begin();
    const size_t frame = std::ranges::find(cells, "frame") - cells.begin();
    if (verb < cells.size() && frame < cells.size()) return GoldTable(separator, verb, frame);
  }
  return std::nullopt;
}

bool GoldTable::toggles_quote(std::string_view line) const {
  return separator_ != '\t' && has_open_quote(line);
}

std::optional<GoldTable::Row> GoldTable::row(std::string_view text) const {
  if (toggles_quote(text)) throw Error("a quotation mark is never closed");
  const auto cells = cells_of(text, separator_);
  if (std::ranges::all_of(cells, &std::string::empty)) return std::nullopt;
  if (cells.size() <= std::max(verb_, frame_) || cells[frame_].empty())
    throw Error("the row lacks its verb or its frame");
  Row found{separator_ == '\t' ? cells[verb_] : unguarded(cells[verb_]), to_lower(cells[frame_])};
  if (found.frame == "frame") return std::nullopt;
  return found;
}

}  // namespace ramka
