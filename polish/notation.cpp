#include "polish/notation.h"

#include <map>

namespace ramka {

std::string_view usual_preposition(std::string_view preposition) {
  if (preposition == "przeciwko") return "przeciw";
  return preposition == "pomiędzy" ? "między" : preposition;
}

std::string_view usual_spelling(std::string_view argument) {
  static const std::map<std::string_view, std::string_view> spellings{
      {"mian", "nom"},  {"dop", "gen"},  {"cel", "dat"}, {"bier", "acc"}, {"narz", "inst"}, {"miej", "loc"},
      {"pop", "postp"}, {"part", "acc"}, {"pz", "int"},  {"czy", "int"},  {"żeby2", "żeby"}};
  const auto known = spellings.find(argument);
  return known == spellings.end() ? usual_preposition(argument) : known->second;
}

std::optional<std::string_view> other_reading_of(std::string_view phrase) {
  if (phrase == "np(part)") return "np(gen)";
  if (phrase == "cp(żeby2)") return "cp(że)";
  return std::nullopt;
}

std::string with_reflexive(const std::string& verb) { return verb.ends_with(" się") ? verb : verb + " się"; }

bool governs_no_case(std::string_view preposition) {
  return preposition == "jako" || preposition == "jak" || preposition == "niż";
}

bool is_marked_wrong(std::string_view line) { return line.find(": zły:") != std::string_view::npos; }

}  // namespace ramka
