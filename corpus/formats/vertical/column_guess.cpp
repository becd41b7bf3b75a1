#include "corpus/formats/vertical/column_guess.h"

#include <absl/strings/ascii.h>

#include "corpus/formats/vertical/columns.h"
#include "corpus/tags/tag.h"
#include "input/text/text.h"
#include "polish/spelling.h"

namespace ramka {
namespace {

using Row = std::vector<std::string_view>;

// Reading tags is slow, and so many rows tell what kind a column is of.
constexpr size_t rows_sampled = 24;

std::string_view cell(const Row& row, size_t column) { return column < row.size() ? trim(row[column]) : ""; }

size_t count_in(std::span<const Row> rows, size_t column, bool (*test)(std::string_view)) {
  return std::ranges::count_if(rows, [&](const Row& row) { return test(cell(row, column)); });
}

bool mostly(std::span<const Row> rows, size_t column, bool (*test)(std::string_view)) {
  return !rows.empty() && count_in(rows, column, test) * 2 >= rows.size();
}

bool is_polish_tag(std::string_view text) { return polish_tag(text).any(); }
bool is_upos(std::string_view text) { return universal_tag(text, {}, {}).any(); }
bool is_feats(std::string_view text) {
  return text.size() > 2 && absl::ascii_isupper(text.front()) && contains(text, "=");
}
bool is_lempos(std::string_view text) { return lemma_in_lempos(text) != text; }
bool is_no_word(std::string_view text) {
  return text == "_" || std::ranges::all_of(text, absl::ascii_isdigit);
}
bool is_infinitive(std::string_view text) {
  return ends_like_infinitive(without_homonym_mark(lemma_in_lempos(text)));
}

bool is_finite(std::string_view tag, std::string_view feats) {
  const std::string word_class = absl::AsciiStrToLower(std::string(tag.substr(0, tag.find(':'))));
  return word_class == "fin" || word_class == "praet" || word_class == "imps" ||
         (tag == "VERB" && contains(feats, "VerbForm=Fin"));
}

}  // namespace

ColumnGuess::ColumnGuess(std::span<const std::string_view> lines, size_t expected) {
  std::vector<Row> rows;
  size_t width = 0;
  const auto take_rows = [&](size_t count) {
    for (size_t i = rows.size(); i < std::min(count, lines.size()); ++i)
      rows.push_back(split(lines[i], '\t'));
  };
  take_rows(rows_sampled);
  for (const Row& row : rows) width = std::clamp(row.size(), width, VerticalColumns::most);
  const auto first_column = [&](size_t from, const auto& fits) -> std::optional<size_t> {
    for (size_t column = from; column < width; ++column) {
      if (fits(column)) return column;
    }
    return std::nullopt;
  };
  const auto has_tags = [&](size_t column) { return mostly(rows, column, is_polish_tag); };
  tag = has_tags(expected) ? expected : first_column(0, has_tags);
  if (!tag) {
    const auto upos = first_column(0, [&](size_t column) { return mostly(rows, column, is_upos); });
    if (upos)
      feats = first_column(*upos + 1, [&](size_t column) { return count_in(rows, column, is_feats) > 0; });
    if (!feats) return;
    tag = upos;
  }

  const std::vector<Row> sample = rows;
  take_rows(lines.size());
  std::erase_if(rows, [&](const Row& row) {
    return !is_finite(cell(row, *tag), cell(row, feats.value_or(*tag))) ||
           std::ranges::count(row, unknown_lemma) > 0;
  });
  verbs = rows.size();
  // What follows UD's features is of other words, such as the head.
  for (size_t column = 0; column < feats.value_or(width); ++column) {
    if (column == *tag || count_in(sample, column, is_no_word) == sample.size()) continue;
    (mostly(rows, column, is_infinitive) ? lemmas : others).push_back(column);
    // Verbs tell best, since punctuation may have no such ending.
    if (mostly(rows.empty() ? sample : rows, column, is_lempos)) lempos.push_back(column);
  }
  repeats_form = others.size() > 1 && !rows.empty() && std::ranges::all_of(rows, [&](const Row& row) {
                   const std::string_view form = cell(row, others[0]);
                   const std::string_view second = cell(row, others[1]);
                   return form == second || (is_utf8(form) && to_lower(form) == second);
                 });
}

}  // namespace ramka
