#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "proto/counts.pb.h"

namespace ramka {

struct TableRow {
  std::string_view name;
  std::span<const uint64_t> sums;
  [[nodiscard]] uint64_t count() const { return sums.front(); }
};

// Views into `table`. Throws if it is malformed.
std::vector<TableRow> rows_of(const proto::Table& table);
// The first column of the row with that name, or 0.
uint64_t count_in(std::span<const TableRow> rows, std::string_view name);
uint64_t sum_of(const proto::Table& table);

// Rows must be added in bytewise order of name.
void add_row(proto::Table& table, std::string_view name, std::span<const uint64_t> sums);
void add_row(proto::Table& table, std::string_view name, uint64_t count);

void merge(proto::Table& into, const proto::Table& from);
void merge(proto::VerbCounts& into, const proto::VerbCounts& from);
void merge(proto::Totals& into, const proto::Totals& from);

}  // namespace ramka
