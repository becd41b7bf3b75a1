#include <fmt/format.h>

#include <map>

#include "corpus/formats/vertical/columns.h"
#include "corpus/formats/vertical/vertical.h"

namespace ramka {
namespace {

// Reading tags is slow, and so many rows tell which column has them.
constexpr size_t rows_sampled = 24;
constexpr size_t rows_counted = 1000;

bool has_tag_after_other_separator(std::string_view line) {
  return std::ranges::any_of(std::string_view(" ,;"), [&](char separator) {
    const auto fields = split(line, separator);
    return fields.size() >= 3 &&
           std::ranges::any_of(fields, [](auto field) { return polish_tag(field).any(); });
  });
}

// How many of a head's lines are of each kind.
struct Census {
  size_t rows = 0;
  size_t tabbed = 0;
  size_t other_separator = 0;  // rows with a Polish tag after a space, a comma or a semicolon
  size_t blanks = 0;
  size_t opened = 0;
  size_t closed = 0;
  std::map<size_t, size_t> polish_tags;  // by column

  Census(const Vertical& format, const Head& head) {
    for (std::string_view rest = head.whole_lines(); !rest.empty() && rows < rows_counted;) {
      const auto line = bare(take_line(rest));
      const LineKind kind = format.classify(line);
      blanks += kind == LineKind::blank ? 1 : 0;
      opened += kind == LineKind::sentence_start ? 1 : 0;
      closed += kind == LineKind::boundary && to_lower(line).starts_with("</s") ? 1 : 0;
      if (kind == LineKind::segment && !line.starts_with("# ")) count(line);
    }
  }

  void count(std::string_view row) {
    tabbed += contains(row, "\t") ? 1 : 0;
    if (++rows > rows_sampled) return;
    const auto columns = split(row, '\t');
    for (size_t i = 0; i < columns.size(); ++i) polish_tags[i] += polish_tag(columns[i]).any() ? 1 : 0;
    if (columns.size() == 1 && has_tag_after_other_separator(row)) ++other_separator;
  }

  [[nodiscard]] bool mostly_in_sample(size_t count) const {
    return count > 0 && count * 2 >= std::min(rows, rows_sampled);
  }

  [[nodiscard]] std::optional<size_t> tag_column(size_t expected) const {
    if (polish_tags.contains(expected) && mostly_in_sample(polish_tags.at(expected))) return expected;
    const auto best =
        std::ranges::max_element(polish_tags, {}, [](const auto& column) { return column.second; });
    return best != polish_tags.end() && mostly_in_sample(best->second) ? std::optional(best->first)
                                                                       : std::nullopt;
  }
};

std::string columns_advice(size_t tag_column) {
  if (tag_column < 2) return tag_column == 0 ? "tag,form,lemma" : "form,tag,lemma";
  return fmt::format("form,lemma,{}tag", fmt::join(std::vector<std::string_view>(tag_column - 2, "_,"), ""));
}

Recognition with_columns(Recognition found, const Census& census, const Head& head) {
  found.layout.set_columns(head.settings.columns());
  if (census.closed > 0 || census.opened < 2) found.layout.set_root("s");
  const size_t expected = VerticalColumns(head.settings.columns()).tag;
  if (const auto column = census.tag_column(expected); column && *column != expected) {
    found.objection =
        fault_of(proto::TAGS_IN_OTHER_COLUMN, {},
                 {std::to_string(*column + 1), std::to_string(expected + 1), columns_advice(*column)});
  }
  return found;
}

}  // namespace

// Any table with tags or sentence ends in it could be vertical, so the other formats come first.
Recognition Vertical::recognise(const Head& head) const {
  const Census census(*this, head);
  const bool has_sentences = census.opened > 0 || census.blanks > 2;
  if (census.tag_column(0) || (has_sentences && census.tabbed * 2 > census.rows))
    return with_columns(fits(Fit::by_default), census, head);
  if (!census.mostly_in_sample(census.other_separator)) return {};
  Recognition found = fits(Fit::by_default);
  found.objection = fault_of(proto::NOT_TABS);
  return found;
}

Recognition Vertical::insist(const Head& head, const Recognition& /*found*/) const {
  return with_columns(fits(Fit::sure), Census(*this, head), head);
}

}  // namespace ramka
