#pragma once

#include <memory>
#include <optional>

#include "query/rows/sheet.h"

namespace ramka {

// A table is aligned, for a terminal. CSV is for spreadsheets: it has a byte order mark, and no cell of it is
// a formula. JSON is an array of objects, in which an infinite score is the string "inf".
enum class SheetFormat { table, tsv, csv, json };

std::optional<SheetFormat> sheet_format_named(std::string_view name);
std::unique_ptr<Sheet> open_sheet(SheetFormat format, Output output);

}  // namespace ramka
