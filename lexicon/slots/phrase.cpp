#include "lexicon/slots/phrase.h"

#include <fmt/format.h>

#include <algorithm>

#include "input/text/text.h"
#include "lexicon/slots/slots.h"
#include "polish/notation.h"

namespace ramka {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::string_view canonical_argument(std::string_view argument) {
  argument = argument.substr(0, argument.find('['));
  argument.remove_prefix(std::min(argument.find_first_not_of("'\" "), argument.size()));
  return usual_spelling(argument.substr(0, argument.find_last_not_of("'\" ") + 1));
}

std::optional<std::string> slot_with_arguments(std::string_view kind,
                                               std::vector<std::string_view> arguments) {
  const std::string_view first = arguments.front();
  if (kind == "compar" && governs_no_case(first)) kind = "prepnp";
  if (is_one_of(kind, {"prepnp", "prepadjp"}) && governs_no_case(first)) arguments = {first, "str"};
  if (kind == "sentp" && arguments.size() == 1) kind = "cp";
  if (kind == "np" && first == "str") return "np(acc)";
  if (kind == "np" && first == "nom") return std::nullopt;
  if (kind == "xp" || kind == "advp") {
    std::string place = fmt::format("xp({})", first);
    if (!is_general_place(place)) return std::nullopt;
    return place;
  }
  if (!is_one_of(kind, {"np", "prepnp", "comprepnp", "prepadjp", "cp", "adjp"})) return std::nullopt;
  return fmt::format("{}({})", kind, fmt::join(arguments, ","));
}

}  // namespace

std::optional<std::string> canonical_slot(std::string_view phrase, Notation notation) {
  phrase = trim(phrase);
  const size_t open = phrase.find('(');
  const std::string_view kind = trim(phrase.substr(0, open));
  if (kind == "infp") return "infp";
  if (open == npos) {
    if (kind == "advp") return std::string(any_place);
    if (is_one_of(kind, {"or", "cp", "adjp"})) return std::string(kind);
    return std::nullopt;
  }
  const auto inside = phrase.substr(open + 1, phrase.size() - open - 2);
  if (!phrase.ends_with(')') || inside.find_first_of("()") != npos) return std::nullopt;
  std::vector<std::string_view> arguments = split(inside, ',');
  const std::string_view first = trim(arguments.front());
  std::ranges::transform(arguments, arguments.begin(), canonical_argument);
  if (is_one_of(kind, {"prepnp", "prepadjp"})) {
    const bool is_quoted =
        first.size() > 2 && first.front() == first.back() && contains("'\"", first.substr(0, 1));
    if (notation == Notation::ramka && !is_quoted) {
      arguments.front() = usual_preposition(first);
    } else if (kind == "prepnp" && contains(arguments.front(), " ")) {
      return fmt::format("comprepnp({})", arguments.front());
    }
  }
  return slot_with_arguments(kind, std::move(arguments));
}

std::vector<std::string> slots_meant_by(std::string_view phrase, Notation notation) {
  std::vector<std::string_view> phrases{phrase};
  if (const size_t list = phrase.find('[');
      phrase.starts_with("xp(") && list != npos && phrase.ends_with("])"))
    phrases = split(phrase.substr(list + 1, phrase.size() - list - 3), ';');
  std::vector<std::string> slots;
  for (const std::string_view one : phrases) {
    if (auto slot = canonical_slot(one, notation)) slots.push_back(std::move(*slot));
    if (const auto other = other_reading_of(trim(one))) slots.emplace_back(*other);
  }
  return slots;
}

}  // namespace ramka
