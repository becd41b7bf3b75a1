#include "polish/notation.h"

#include <map>

namespace ramka {

std::string_view usual_spelling(std::string_view argument) {
  static const std::map<std::string_view, std::string_view> spellings{
      {"mian", "nom"},   {"dop", "gen"},           {"cel", "dat"},        {"bier", "acc"}, {"narz", "inst"},
      {"miej", "loc"},   {"pop", "postp"},         {"part", "acc"},       {"pz", "int"},   {"czy", "int"},
      {"żeby2", "żeby"}, {"przeciwko", "przeciw"}, {"pomiędzy", "między"}};
  const auto known = spellings.find(argument);
  return known == spellings.end() ? argument : known->second;
}

bool governs_no_case(std::string_view preposition) {
  return preposition == "jako" || preposition == "jak" || preposition == "niż";
}

bool is_marked_wrong(std::string_view line) { return line.find(": zły:") != std::string_view::npos; }

}  // namespace ramka
