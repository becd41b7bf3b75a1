#include <fmt/format.h>

#include "corpus/formats/vertical/column_guess.h"
#include "corpus/formats/vertical/columns.h"
#include "corpus/formats/vertical/vertical.h"

namespace ramka {
namespace {

constexpr size_t rows_counted = 4000;
// So many verbs without an infinitive beside them are no accident of a tagger.
constexpr size_t telling_verbs = 5;

bool has_tag_after_other_separator(std::string_view line) {
  return std::ranges::any_of(std::string_view(" ,;"), [&](char separator) {
    const auto fields = split(line, separator);
    return fields.size() >= 3 &&
           std::ranges::any_of(fields, [](auto field) { return polish_tag(field).any(); });
  });
}

// A head's lines, by kind.
struct Census {
  std::vector<std::string_view> rows;
  size_t blanks = 0;
  size_t opened = 0;
  size_t closed = 0;

  Census(const Vertical& format, const Head& head) {
    for (std::string_view rest = head.whole_lines(); !rest.empty() && rows.size() < rows_counted;) {
      const auto line = bare(take_line(rest));
      const LineKind kind = format.classify(line);
      blanks += kind == LineKind::blank ? 1 : 0;
      opened += kind == LineKind::sentence_start ? 1 : 0;
      closed += kind == LineKind::boundary && to_lower(line).starts_with("</s") ? 1 : 0;
      if ((kind == LineKind::segment || kind == LineKind::last_segment) && !line.starts_with("# "))
        rows.push_back(line);
    }
  }

  [[nodiscard]] bool is_tabbed() const {
    return std::ranges::count_if(rows, [](auto row) { return contains(row, "\t"); }) * 2 > std::ssize(rows);
  }

  [[nodiscard]] bool has_other_separator() const {
    const auto sample = std::span(rows).first(std::min<size_t>(rows.size(), 24));
    const auto count = std::ranges::count_if(
        sample, [](auto row) { return !contains(row, "\t") && has_tag_after_other_separator(row); });
    return count > 0 && count * 2 >= std::ssize(sample);
  }
};

bool is_among(size_t column, const std::vector<size_t>& columns) {
  return std::ranges::count(columns, column) > 0;
}

// As --columns takes them.
std::string names_of(size_t form, size_t lemma, size_t tag, std::optional<size_t> feats,
                     const ColumnGuess& guess) {
  std::vector<std::string_view> names(std::max({form, lemma, tag, feats.value_or(0)}) + 1, "_");
  names[form] = "form";
  names[lemma] = is_among(lemma, guess.lempos) ? "lempos" : "lemma";
  names[tag] = "tag";
  if (feats) names[*feats] = "feats";
  return fmt::to_string(fmt::join(names, ","));
}

// The columns, if they are evident or cannot matter.
std::optional<std::string> evident_columns(const ColumnGuess& guess, bool whole) {
  const auto named = [&](size_t form, size_t lemma) {
    return names_of(form, lemma, *guess.tag, guess.feats, guess);
  };
  if (!guess.lemmas.empty() && !guess.others.empty())
    return named(guess.others.front(), guess.lemmas.front());
  if (guess.others.size() < 2) return std::nullopt;
  if (guess.lempos.size() == 1 && guess.lempos.front() != guess.others.front())
    return named(guess.others.front(), guess.lempos.front());
  if (guess.feats)
    return named(guess.others.front(), guess.others.back());  // another language has other infinitives
  if (guess.verbs == 0 && whole) return named(guess.others[0], guess.others[1]);
  return std::nullopt;
}

void choose_columns(Recognition& found, const ColumnGuess& guess, const Head& head) {
  const std::string& given = head.settings.columns();
  const VerticalColumns usual(given);
  found.layout.set_columns(given);
  if (!guess.tag) return;  // reading it will show what is wrong
  const bool tags_fit = *guess.tag == usual.tag;
  const bool lemmas_fit =
      guess.lemmas.empty()
          ? !given.empty() || (!guess.feats && !(guess.repeats_form && guess.verbs >= telling_verbs))
          : is_among(usual.lemma, guess.lemmas);
  if (guess.verbs == 0) found.head_wanted = 256U << 10U;
  if (tags_fit && lemmas_fit) {
    const bool lacks_feats =
        guess.feats && !usual.feats && *guess.feats != usual.form && *guess.feats != usual.lemma;
    if (lacks_feats || is_among(usual.lemma, guess.lempos))
      found.layout.set_columns(
          names_of(usual.form, usual.lemma, usual.tag, lacks_feats ? guess.feats : usual.feats, guess));
  } else if (const auto evident = evident_columns(guess, head.whole); !evident) {
    found.objection = fault_of(proto::UNCLEAR_COLUMNS, {}, {std::to_string(*guess.tag + 1)});
  } else if (given.empty()) {
    found.layout.set_columns(*evident);
  } else {
    found.layout.set_columns(*evident);
    found.objection = fault_of(proto::OTHER_COLUMNS, {}, {*evident});
  }
  found.layout.set_columns_found(found.layout.columns() != given);
}

Recognition with_columns(Recognition found, const Census& census, const ColumnGuess& guess,
                         const Head& head) {
  if (census.closed > 0 || census.opened < 2) found.layout.set_root("s");
  choose_columns(found, guess, head);
  return found;
}

}  // namespace

// Any table with tags or sentence ends in it could be vertical, so the other formats come first.
Recognition Vertical::recognise(const Head& head) const {
  const Census census(*this, head);
  const ColumnGuess guess(census.rows, VerticalColumns(head.settings.columns()).tag);
  const bool has_sentences = census.opened > 0 || census.blanks > 2;
  if (guess.tag || (has_sentences && census.is_tabbed()))
    return with_columns(fits(Fit::by_default), census, guess, head);
  if (!census.has_other_separator()) return {};
  Recognition found = fits(Fit::by_default);
  found.objection = fault_of(proto::NOT_TABS);
  return found;
}

Recognition Vertical::insist(const Head& head, const Recognition& /*found*/) const {
  const Census census(*this, head);
  return with_columns(fits(Fit::sure), census, {census.rows, VerticalColumns(head.settings.columns()).tag},
                      head);
}

}  // namespace ramka
