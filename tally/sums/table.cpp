#include "tally/sums/table.h"

#include <algorithm>
#include <numeric>

#include "runtime/errors/error.h"

namespace ramka {

std::vector<TableRow> rows_of(const proto::Table& table) {
  std::vector<TableRow> rows;
  std::string_view names = table.names();
  for (size_t end = 0; (end = names.find('\n')) != std::string_view::npos; names.remove_prefix(end + 1)) {
    rows.push_back({names.substr(0, end), {}});
  }
  const std::span<const uint64_t> sums(table.sums().data(), table.sums().size());
  const size_t width = rows.empty() ? 1 : sums.size() / rows.size();
  if (width == 0 || width * rows.size() != sums.size()) throw Error("a table of counts is malformed");
  for (size_t i = 0; i < rows.size(); ++i) rows[i].sums = sums.subspan(i * width, width);
  return rows;
}

uint64_t count_in(std::span<const TableRow> rows, std::string_view name) {
  const auto row = std::ranges::lower_bound(rows, name, {}, &TableRow::name);
  return row != rows.end() && row->name == name ? row->count() : 0;
}

uint64_t sum_of(const proto::Table& table) {
  return std::accumulate(table.sums().begin(), table.sums().end(), uint64_t{0});
}

void add_row(proto::Table& table, std::string_view name, std::span<const uint64_t> sums) {
  table.mutable_names()->append(name).push_back('\n');
  for (const uint64_t sum : sums) table.add_sums(sum);
}

void add_row(proto::Table& table, std::string_view name, uint64_t count) {
  add_row(table, name, {&count, 1});
}

void merge(proto::Table& into, const proto::Table& from) {
  if (into.names().empty()) {
    into = from;
    return;
  }
  const auto ours = rows_of(into);
  proto::Table merged;
  merged.mutable_names()->reserve(into.names().size() + from.names().size());
  merged.mutable_sums()->Reserve(into.sums_size() + from.sums_size());
  auto our = ours.begin();
  for (const TableRow& row : rows_of(from)) {
    if (row.sums.size() != ours.front().sums.size()) throw Error("tables of counts differ in width");
    int order = 1;
    for (; our != ours.end() && (order = our->name.compare(row.name)) < 0; ++our) {
      add_row(merged, our->name, our->sums);
    }
    add_row(merged, row.name, row.sums);
    if (order != 0) continue;
    auto* sum = merged.mutable_sums()->mutable_data() + merged.sums_size() - row.sums.size();
    for (const uint64_t addend : our++->sums) *sum++ += addend;
  }
  for (; our != ours.end(); ++our) add_row(merged, our->name, our->sums);
  into.Swap(&merged);
}

void merge(proto::VerbCounts& into, const proto::VerbCounts& from) {
  into.set_verb(from.verb());
  merge(*into.mutable_frames(), from.frames());
  merge(*into.mutable_slots(), from.slots());
}

void merge(proto::Totals& into, const proto::Totals& from) {
  into.set_segments(into.segments() + from.segments());
  into.set_sentences(into.sentences() + from.sentences());
  into.set_observations(into.observations() + from.observations());
  merge(*into.mutable_dropped(), from.dropped());
}

}  // namespace ramka
