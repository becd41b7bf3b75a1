#include "query/views/search.h"

#include <algorithm>
#include <numeric>

#include "input/text/text.h"

namespace ramka {
namespace {

size_t edit_distance(std::string_view a, std::string_view b, std::vector<size_t>& row) {
  row.resize(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= b.size(); ++j) {
      diagonal = std::exchange(
          row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)}));
    }
  }
  return row.back();
}

}  // namespace

std::vector<VerbCount> search_verbs(std::span<const TableRow> verb_totals, std::string_view typed,
                                    size_t limit) {
  const std::string wanted = fold(tidy(typed));
  const size_t tolerance = wanted.size() < 3 ? 0 : wanted.size() < 6 ? 1 : 2;
  std::vector<std::pair<size_t, const TableRow*>> matches;  // with their distance
  std::vector<size_t> row;
  for (const TableRow& verb : verb_totals) {
    const std::string folded = fold(verb.name);
    if (folded.starts_with(wanted)) {
      matches.emplace_back(folded == wanted ? 0 : 1, &verb);
    } else if (std::max(folded.size(), wanted.size()) - std::min(folded.size(), wanted.size()) <= tolerance) {
      if (const size_t distance = edit_distance(wanted, folded, row); distance <= tolerance)
        matches.emplace_back(distance + 1, &verb);
    }
  }
  std::ranges::stable_sort(matches, [](const auto& a, const auto& b) {
    return std::pair(a.first, b.second->count()) < std::pair(b.first, a.second->count());
  });
  std::vector<VerbCount> found;
  for (size_t i = 0; i < std::min(limit, matches.size()); ++i)
    found.push_back({std::string(matches[i].second->name), matches[i].second->count()});
  return found;
}

}  // namespace ramka
