#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace ramka {

// The names in the positional tagsets of the IPI PAN Corpus, the NKJP, Morfeusz 2 and the historical corpus
// KorBa.
// clang-format off
inline constexpr auto case_names = std::to_array<std::string_view>({"nom", "gen", "dat", "acc", "inst", "loc", "voc"});
inline constexpr auto number_names = std::to_array<std::string_view>({"sg", "pl"});
inline constexpr auto gender_names = std::to_array<std::string_view>({"m1", "m2", "m3", "f", "n"});
inline constexpr auto other_value_names = std::to_array<std::string_view>({
    "pri", "sec", "ter", "pos", "com", "sup", "imperf", "perf", "aff", "neg", "congr", "rec", "akc", "nakc",
    "npraep", "praep", "agl", "nagl", "nwok", "wok", "pun", "npun", "col", "ncol", "pt"});

// A tag of one of these classes always has a case.
inline constexpr auto declining_class_names = std::to_array<std::string_view>({
    "subst", "depr", "ger", "ppron12", "ppron3", "siebie", "num", "adj", "pact", "ppas", "prep"});
inline constexpr auto other_class_names = std::to_array<std::string_view>({
    "adja", "adjp", "adjc", "adv", "pacta", "fin", "bedzie", "aglt", "praet", "impt", "imps", "inf", "pcon",
    "pant", "winien", "pred", "conj", "qub", "interp", "interj", "brev", "burk", "dig", "romandig", "sym",
    "emo", "xxs", "xxx", "ign"});
inline constexpr auto verbal_class_names = std::to_array<std::string_view>({
    "fin", "bedzie", "praet", "impt", "imps", "inf", "pcon", "pant", "winien", "pred", "ger", "pact", "ppas"});

// A name that only some of the tagsets have, and the one above that stands for it.
inline constexpr auto tagset_aliases = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"part", "qub"}, {"comp", "conj"}, {"frag", "burk"}, {"numcol", "num"}, {"cond", "praet"},
    {"numcomp", "adja"}, {"n1", "n"}, {"n2", "n"}, {"p1", "m1"}, {"p2", "n"}, {"p3", "n"},
    {"adjb", "adj"}, {"adjnum", "adj"}, {"advnum", "adv"}, {"agltaor", "aglt"}, {"fut", "bedzie"},
    {"incert", "ign"}, {"plusq", "aglt"}, {"ppasb", "ppas"}, {"ppraet", "pact"}, {"manim1", "m1"},
    {"manim2", "m2"}, {"du", "pl"}});
// clang-format on

// What a name stands for after a class, with dots between alternatives. There, "comp" is the comparative.
constexpr std::string_view values_of(std::string_view name) {
  if (name == "comp") return "com";
  if (name == "m") return "m1.m2.m3";
  return name == "biasp" ? "imperf.perf" : name;
}

}  // namespace ramka
