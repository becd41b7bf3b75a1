#include "polish/function_words.h"

#include <algorithm>
#include <array>

namespace ramka {
namespace {

using Pair = std::pair<std::string_view, std::string_view>;

// clang-format off
// Polish numerals that a treebank may give as plain determiners.
constexpr auto quantifiers = std::to_array<std::string_view>({
    "dużo", "ile", "kilka", "kilkadziesiąt", "kilkanaście", "kilkaset", "mało", "mniej", "najwięcej", "nieco",
    "niewiele", "oba", "obydwa", "oboje", "parę", "parędziesiąt", "paręset", "sporo", "trochę", "tyle", "wiele",
    "więcej"});

// The Polish treebanks, and so the taggers trained on them, leave a preposition's case out of FEATS.
constexpr auto governed_cases = std::to_array<Pair>({
    {"w", "loc acc"}, {"na", "loc acc"}, {"o", "loc acc"}, {"po", "loc acc dat"}, {"przy", "loc"},
    {"z", "gen inst acc"}, {"za", "acc inst gen"}, {"przez", "acc"}, {"poprzez", "acc"}, {"nad", "inst acc"},
    {"pod", "inst acc"}, {"przed", "inst acc"}, {"między", "inst acc"}, {"pomiędzy", "inst acc"},
    {"ponad", "inst acc"}, {"poza", "inst acc"}, {"do", "gen"}, {"od", "gen"}, {"dla", "gen"}, {"u", "gen"},
    {"bez", "gen"}, {"podczas", "gen"}, {"według", "gen"}, {"wobec", "gen"}, {"ku", "dat"}, {"dzięki", "dat"},
    {"przeciw", "dat"}, {"przeciwko", "dat"}, {"wbrew", "dat"}});
// clang-format on

}  // namespace

bool is_quantifier(std::string_view lemma) { return std::ranges::count(quantifiers, lemma) > 0; }

std::string_view cases_governed_by(std::string_view preposition) {
  const auto* row = std::ranges::find(governed_cases, preposition, &Pair::first);
  return row == governed_cases.end() ? std::string_view() : row->second;
}

}  // namespace ramka
