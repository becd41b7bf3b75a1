#include "corpus/tag.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "input/text.h"

namespace ramka {
namespace {

// clang-format off
constexpr auto names = std::to_array<std::string_view>({
    "nom", "gen", "dat", "acc", "inst", "loc", "voc", "sg", "pl", "m1", "m2", "m3", "f", "n",
    "abe", "abl", "abs", "add", "ade", "all", "ben", "cau", "cmp", "cns", "comit", "del", "dis", "ela", "equ",
    "erg", "ess", "ill", "ine", "lat", "par", "per", "sbe", "sbl", "spl", "sub", "supess", "tem", "term", "tra",
    "pri", "sec", "ter", "pos", "com", "sup", "imperf", "perf", "aff", "neg", "congr", "rec", "akc", "nakc",
    "npraep", "praep", "agl", "nagl", "nwok", "wok", "pun", "npun", "col", "ncol", "pt",
    // The classes, those that decline first.
    "subst", "depr", "ger", "ppron12", "ppron3", "siebie", "num", "adj", "pact", "ppas", "prep",
    "adja", "adjp", "adjc", "adv", "pacta", "fin", "bedzie", "aglt", "praet", "impt", "imps", "inf", "pcon",
    "pant", "winien", "pred", "conj", "qub", "interp", "interj", "brev", "burk", "dig", "romandig", "sym",
    "emo", "xxs", "xxx", "ign"});

constexpr auto aliases = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"part", "qub"}, {"comp", "conj"}, {"frag", "burk"}, {"numcol", "num"}, {"cond", "praet"},
    {"numcomp", "adja"}, {"n1", "n"}, {"n2", "n"}, {"p1", "m1"}, {"p2", "n"}, {"p3", "n"}});
// clang-format on

constexpr size_t index_of(std::string_view name) { return std::ranges::find(names, name) - names.begin(); }
static_assert(names.size() <= feature_limit && index_of("pri") == foreign_cases.first + foreign_cases.count);

bool is_class(size_t feature) { return feature >= index_of("subst"); }

}  // namespace

std::optional<size_t> find_feature(std::string_view name) {
  static const auto features = [] {
    std::unordered_map<std::string_view, size_t> map;
    for (const auto known : names) map[known] = index_of(known);
    for (const auto& [alias, known] : aliases) map[alias] = index_of(known);
    return map;
  }();
  const auto found = features.find(name);
  return found == features.end() ? std::nullopt : std::optional(found->second);
}

std::string_view feature_name(size_t feature) { return names.at(feature); }

bool has_feature(const Tag& tag, std::string_view name) {
  const auto feature = find_feature(name);
  return feature && tag[*feature];
}

void remove_case(Tag& tag) {
  for (const FeatureRange range : {cases, foreign_cases}) {
    for (size_t i = 0; i < range.count; ++i) tag.reset(range.first + i);
  }
}

Tag polish_tag(std::string_view text) {
  const std::string lower = to_lower(trim(text));
  const auto fields = split(lower, ':');
  const auto word_class = find_feature(fields.front());
  if (!word_class || !is_class(*word_class)) return {};
  Tag tag;
  tag.set(*word_class);
  for (size_t i = 1; i < fields.size(); ++i) {
    for (const auto name : split(fields[i], '.')) {
      if (name.empty() || name == "_") continue;
      const auto value = find_feature(name == "comp" ? "com" : name);  // as a value, it is the comparative
      if (!value || is_class(*value)) return {};
      tag.set(*value);
    }
  }
  // A bare "ADJ" or "subst" comes from another tagset, or from a tagger that keeps the values elsewhere.
  const bool lacks_values = *word_class <= index_of("prep") && fields.size() == 1;
  return lacks_values ? Tag{} : tag;
}

}  // namespace ramka
