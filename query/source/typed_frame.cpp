#include "query/source/typed_frame.h"

#include <set>

#include "input/text/text.h"
#include "lexicon/slots/phrase.h"
#include "lexicon/slots/slots.h"
#include "tally/sums/frame.h"
#include "tally/sums/table.h"

namespace ramka {
namespace {

std::string_view kind_of(std::string_view slot) { return slot.substr(0, slot.find('(')); }

// "acc" in "prepnp(za,acc)" and in "np(acc)"; nothing in "prepnp(on)".
std::string_view case_of(std::string_view slot) {
  const size_t before = slot.find_last_of(slot.starts_with("prep") ? "," : "(");
  return before == std::string_view::npos ? "" : slot.substr(before + 1, slot.size() - before - 2);
}

bool is_standard(std::string_view slot) {
  static const std::set<std::string_view> cases{"nom", "gen", "dat", "acc",  "inst",
                                                "loc", "voc", "str", "postp"};
  const auto kind = kind_of(slot);
  const bool has_case = kind == "np" || kind.starts_with("prep") || (kind == "adjp" && kind != slot);
  return !has_case || cases.contains(case_of(slot));
}

// A preposition that the corpus lacks is no fault of the notation.
bool is_like_one_in(const proto::Table& frames, std::string_view slot) {
  return std::ranges::any_of(rows_of(frames), [&](const TableRow& frame) {
    return std::ranges::any_of(slots_of(frame.name), [&](std::string_view seen) {
      return seen == slot || (slot.starts_with("prep") && slot.ends_with(')') &&
                              kind_of(seen) == kind_of(slot) && case_of(seen) == case_of(slot));
    });
  });
}

}  // namespace

std::string typed_frame(std::string_view text, const Source& source) {
  const std::string typed = tidy(text);
  if (to_lower(typed) == empty_frame) return std::string(empty_frame);
  std::vector<std::string> slots;
  for (const auto phrase : split(typed, '+')) {
    const auto canonical = canonical_slot(to_lower(phrase));
    slots.push_back(canonical.value_or(std::string(trim(phrase))));
    if (canonical && is_standard(*canonical)) continue;
    proto::Question question;
    question.set_frame_totals(true);
    if (is_like_one_in(source.ask(question).frame_totals(), slots.back())) continue;
    throw UsageError(
        "'{}' is no frame, since '{}' is no slot; write it like 'np(dat)+prepnp(za,acc)', or 'none'",
        excerpt(text), excerpt(trim(phrase)));
  }
  return frame_of({slots.begin(), slots.end()});
}

}  // namespace ramka
