// The CoNLL family: a line of columns for each word, and a blank line after each sentence.

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include "corpus/formats/conllu/conllu_reader.h"

namespace ramka {
namespace {

// The columns that a `# global.columns` line declares, as a layout names them; empty if there is none.
std::string declared_columns(const Head& head) {
  for (std::string_view rest = head.whole_lines(); !rest.empty();) {
    const std::string_view line = bare(take_line(rest));
    if (!line.empty() && !line.starts_with('#')) break;
    const size_t equals = line.find('=');
    if (equals != std::string_view::npos && trim(line.substr(1, equals - 1)) == "global.columns" &&
        is_utf8(line))
      return absl::StrReplaceAll(to_lower(tidy(line.substr(equals + 1))), {{",", "_"}, {" ", ","}});
  }
  return {};
}

// Whether most rows begin with an id and have so many columns.
bool has_rows_of(const Head& head, int columns) {
  const auto rows = first_rows(head, 1000);
  const size_t fitting = std::ranges::count_if(rows, [&](std::string_view row) {
    return absl::ascii_isdigit(row.front()) && std::ranges::count(row, '\t') + 1 == columns;
  });
  return fitting > 0 && fitting * 2 >= rows.size();
}

bool has_head_column(std::string_view row) {
  constexpr size_t head = 6;
  const auto cells = split(row, '\t');
  return cells.size() > head && (cells[head] == "_" || std::ranges::all_of(cells[head], absl::ascii_isdigit));
}

class Conll : public LineFormat {
 public:
  Conll(std::string_view name, std::string_view title) : LineFormat(name, title, {'#'}) {}
  void read_text(std::string_view text, Batcher& batcher) const final { read_conllu(*this, text, batcher); }

 protected:
  // It takes some sentences to tell a language, and comments may fill the first kB.
  [[nodiscard]] Recognition fits_long_head(Fit fit) const {
    Recognition found = fits(fit);
    found.head_wanted = 32U << 10U;
    return found;
  }

  static LineKind kind_of_comment(std::string_view line) {
    return trim(line.substr(1)).starts_with("newdoc") ? LineKind::document : LineKind::other;
  }
};

// CoNLL-U, and CoNLL-X, which may lack the last two columns.
class Conllu : public Conll {
 public:
  Conllu() : Conll("conllu", "CoNLL-U") {}

  [[nodiscard]] LineKind classify(std::string_view line) const override {
    if (line.empty()) return LineKind::boundary;
    if (line.front() == '#') return kind_of_comment(line);
    if (line.starts_with("1\t")) return LineKind::first_segment;
    return after_digits(line) == '-' || after_digits(line) == '.' ? LineKind::other : LineKind::segment;
  }

  [[nodiscard]] Recognition recognise(const Head& head) const override {
    if (has_rows_of(head, 10)) return fits_long_head(Fit::likely);
    // A vertical file may number its rows too.
    if (!head.settings.columns().empty() || !has_rows_of(head, 8) ||
        !has_head_column(first_rows(head, 1).front()))
      return {};
    Recognition found = fits_long_head(Fit::likely);
    found.layout.set_columns(std::string(conllu_columns.substr(0, conllu_columns.find(",deps"))));
    return found;
  }

  [[nodiscard]] Recognition insist(const Head& /*head*/, const Recognition& /*found*/) const override {
    return fits_long_head(Fit::likely);
  }
};

// CoNLL-U Plus, whose first line names any columns, in any order.
class ConlluPlus : public Conll {
 public:
  ConlluPlus() : Conll("conllup", "CoNLL-U Plus") {}

  [[nodiscard]] LineKind classify(std::string_view line) const override {
    if (line.empty()) return LineKind::boundary;
    const bool is_comment = line.front() == '#' && (line.starts_with("# ") || !contains(line, "\t"));
    return is_comment ? kind_of_comment(line) : LineKind::segment;
  }

  [[nodiscard]] Recognition recognise(const Head& head) const override {
    const std::string columns = declared_columns(head);
    if (columns.empty() || columns == conllu_columns) return {};
    Recognition found = fits_long_head(Fit::sure);
    found.layout.set_columns(columns);
    const auto names = split(columns, ',');
    const auto has = [&](std::string_view name) {
      return std::find(names.begin(), names.end(), name) - names.begin() <
             std::min<ptrdiff_t>(names.size(), most_conllu_columns);
    };
    if (!has("lemma")) found.objection = fault_of(proto::NO_LEMMA);
    if (!has("form") || !(has("upos") || has("xpos"))) found.objection = fault_of(proto::UNTAGGED);
    return found;
  }
};

}  // namespace

void add_conllu_formats(Formats& formats) {
  formats.push_back(std::make_unique<Conllu>());
  formats.push_back(std::make_unique<ConlluPlus>());
}

}  // namespace ramka
