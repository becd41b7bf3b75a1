#include "polish/spelling.h"

#include <absl/strings/ascii.h>

#include <algorithm>

namespace ramka {

std::string_view without_homonym_mark(std::string_view lemma) {
  const size_t colon = lemma.find(':');
  if (colon == std::string_view::npos || colon == 0) return lemma;
  const auto mark = lemma.substr(colon + 1);
  const auto in_mark = [](char c) { return absl::ascii_isalnum(c) || c == '~' || c == '.'; };
  const bool is_mark =
      !mark.empty() && absl::ascii_isalpha(mark.front()) && std::ranges::all_of(mark, in_mark);
  return is_mark ? lemma.substr(0, colon) : lemma;
}

// Windows-1250 would show its commonest letters, ą and ś, as ± and ¶.
bool seems_latin2(std::string_view text) {
  const auto is_telling = [](char first, char second) {
    return first >= 'a' && first <= 'z' && (second == '\xB1' || second == '\xB6');
  };
  return text.find_first_of("\xB9\x9C") == std::string_view::npos &&
         std::ranges::adjacent_find(text, is_telling) != text.end();
}

}  // namespace ramka
