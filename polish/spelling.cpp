#include "polish/spelling.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>

namespace ramka {

std::string_view without_homonym_mark(std::string_view lemma) {
  const size_t colon = lemma.find(':');
  if (colon == std::string_view::npos || colon == 0) return lemma;
  const auto mark = lemma.substr(colon + 1);
  // Not so a time of day or an address.
  const bool is_mark = !mark.empty() && !absl::ascii_ispunct(mark.front()) &&
                       !absl::ascii_isdigit(lemma[colon - 1]) &&
                       mark.find_first_of(" /@") == std::string_view::npos;
  return is_mark ? lemma.substr(0, colon) : lemma;
}

std::string_view without_clitics(std::string_view lemma, std::string_view form) {
  if (form.find(' ') != std::string_view::npos) return lemma;
  for (size_t space = lemma.rfind(' '); space != std::string_view::npos && space > 0;
       space = lemma.rfind(' ')) {
    if (lemma.substr(space) != " być" && lemma.substr(space) != " by") break;
    lemma = lemma.substr(0, space);
  }
  return lemma;
}

bool ends_like_infinitive(std::string_view word) {
  return std::ranges::any_of(std::array{"ć", "c\u0301", "Ć", "\xE6", "c", "C"},
                             [&](const char* end) { return word.ends_with(end); });
}

bool has_polish_letter(std::string_view word) {
  return std::ranges::any_of(std::array{"ł", "ń", "ś", "ź", "ż"},
                             [&](const char* letter) { return word.find(letter) != std::string_view::npos; });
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
