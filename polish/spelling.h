#pragma once

#include <string_view>

namespace ramka {

// "mieć" for Morfeusz's "mieć:v1".
std::string_view without_homonym_mark(std::string_view lemma);

// "chcieć" for "chcieć by być", the lemma that spaCy gives to "chciałbym".
std::string_view without_clitics(std::string_view lemma, std::string_view form);

// Whether a word ends as infinitives do. It may be in UTF-8, ISO-8859-2 or Windows-1250.
bool ends_like_infinitive(std::string_view word);
// Whether it has one of the letters ł, ń, ś, ź and ż.
bool has_polish_letter(std::string_view word);

// Whether text that is said to be Windows-1250 is rather ISO-8859-2.
bool seems_latin2(std::string_view text);

// Whether no space comes before this mark, and whether none comes after it.
inline bool is_closing_mark(std::string_view form) {
  return form.size() == 1 ? std::string_view(".,!?:;)]").find(form[0]) != std::string_view::npos
                          : form == "”" || form == "…";
}
inline bool is_opening_mark(std::string_view form) { return form == "(" || form == "[" || form == "„"; }
inline bool is_final_mark(std::string_view form) {
  return form == "." || form == "!" || form == "?" || form == "…" || form == "...";
}

// Whether a form can be a personal ending such as "m", "em" or "śmy", so that its tag is worth a look.
inline bool may_be_ending(std::string_view form) {
  constexpr size_t longest = std::string_view("eśmy").size();
  return form.size() <= longest && (form.starts_with('m') || form.starts_with('e') || form.starts_with("ś"));
}

}  // namespace ramka
