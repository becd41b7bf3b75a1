#include <algorithm>
#include <array>
#include <vector>

#include "corpus/tags/tag.h"
#include "input/text/text.h"
#include "polish/function_words.h"

namespace ramka {
namespace {

using Pair = std::pair<std::string_view, std::string_view>;

// clang-format off
constexpr auto plain_classes = std::to_array<Pair>({
    {"NOUN", "subst"}, {"PROPN", "subst"}, {"PRON", "subst"}, {"ADJ", "adj"}, {"DET", "adj"}, {"NUM", "num"},
    {"ADV", "adv"}, {"ADP", "prep"}, {"CCONJ", "conj"}, {"CONJ", "conj"}, {"SCONJ", "conj"}, {"PART", "qub"},
    {"PUNCT", "interp"}, {"INTJ", "interj"}, {"SYM", "sym"}, {"X", "ign"}, {"SPACE", "ign"}});

constexpr auto values = std::to_array<Pair>({
    {"Case=Ins", "inst"}, {"Case=Com", "comit"}, {"Case=Sup", "supess"}, {"Case=Ter", "term"},
    {"Number=Sing", "sg"}, {"Number=Plur", "pl"}, {"Number=Ptan", "pl"}, {"Gender=Fem", "f"},
    {"Gender=Neut", "n"}, {"Animacy=Hum", "m1"}, {"Animacy=Nhum", "m2"}, {"Animacy=Inan", "m3"},
    {"SubGender=Masc1", "m1"}, {"SubGender=Masc2", "m2"}, {"SubGender=Masc3", "m3"}, {"Person=1", "pri"},
    {"Person=2", "sec"}, {"Person=3", "ter"}, {"Aspect=Imp", "imperf"}, {"Aspect=Perf", "perf"},
    {"Degree=Pos", "pos"}, {"Degree=Cmp", "com"}, {"Degree=Sup", "sup"}, {"Polarity=Pos", "aff"},
    {"Polarity=Neg", "neg"}, {"PrepCase=Pre", "praep"}, {"PrepCase=Npr", "npraep"}});
// clang-format on

std::string_view look_up(const auto& table, std::string_view key) {
  const auto row = std::ranges::find(table, key, &Pair::first);
  return row == table.end() ? std::string_view{} : row->second;
}

class Feats {
 public:
  explicit Feats(std::string_view text) : all_(split(text, '|')) {}
  // Takes "Case=Acc", or "Case=" for any value.
  [[nodiscard]] bool has(std::string_view feat) const {
    return std::ranges::any_of(
        all_, [&](auto own) { return feat.ends_with('=') ? own.starts_with(feat) : own == feat; });
  }
  [[nodiscard]] const std::vector<std::string_view>& all() const { return all_; }

 private:
  std::vector<std::string_view> all_;
};

std::string_view verb_class(bool auxiliary, const Feats& feats, std::string_view lemma) {
  if (auxiliary && is_conditional_particle(lemma)) return "qub";
  // A tagger that does not split "byłem" gives it the features of both its parts.
  const bool has_ending = (feats.has("Variant=") || feats.has("Clitic=Yes")) && feats.has("Person=");
  if (auxiliary && has_ending && !feats.has("Tense=") && !feats.has("Gender=")) return "aglt";
  if (feats.has("VerbType=Quasi")) return "pred";
  if (auxiliary && !feats.has("Number=") && !feats.has("VerbForm=Inf") && !feats.has("VerbForm=Conv")) {
    return is_copular_particle(lemma) ? "pred" : "qub";
  }
  if (feats.has("VerbForm=Inf")) return "inf";
  if (feats.has("VerbForm=Conv")) return feats.has("Tense=Past") ? "pant" : "pcon";
  if (feats.has("Person=0")) return "imps";
  if (feats.has("Mood=Imp")) return "impt";
  if (feats.has("VerbType=Mod") || inflects_like_winien(lemma)) return "winien";
  if (feats.has("Tense=Past") || feats.has("Gender=")) return "praet";
  return is_copula(lemma) && feats.has("Tense=Fut") ? "bedzie" : "fin";
}

std::string_view class_of(std::string_view upos, const Feats& feats, std::string_view lemma) {
  const bool verbal = upos == "VERB" || upos == "AUX";
  if (feats.has("Abbr=Yes") && !feats.has("Case=")) return "brev";
  if (feats.has("VerbForm=Vnoun") || feats.has("VerbForm=Ger")) return "ger";
  if (feats.has("VerbForm=Part") && (!verbal || feats.has("Case=") || feats.has("Voice=Pass"))) {
    return feats.has("Voice=Act") ? "pact" : "ppas";
  }
  if (verbal) return verb_class(upos == "AUX", feats, lemma);
  if (upos == "PRON" && feats.has("Reflex=Yes")) return is_reflexive_particle(lemma) ? "qub" : "siebie";
  if (upos == "PRON" && feats.has("Person=")) return feats.has("Person=3") ? "ppron3" : "ppron12";
  if (upos == "DET" && (feats.has("NumType=") || is_quantifier(lemma))) return "num";
  if (upos == "ADJ" && feats.has("Hyph=Yes")) return "adja";
  if (upos == "ADJ" && feats.has("PrepCase=Pre")) return "adjp";
  if (upos == "ADJ" && feats.has("Variant=Short")) return "adjc";
  if (feats.has("NumForm=Digit") && !feats.has("Case=")) return "dig";
  return look_up(plain_classes, upos);
}

}  // namespace

Tag universal_tag(std::string_view upos, std::string_view feats_text, std::string_view lemma) {
  if (upos != "VERB" && upos != "AUX" && look_up(plain_classes, upos).empty()) return {};
  const Feats feats(feats_text);
  Tag tag;
  const auto set = [&](std::string_view name) {
    if (const auto feature = find_feature(name)) tag.set(*feature);
  };
  set(class_of(upos, feats, lemma));
  if (upos == "PRON" && feats.has("Variant=")) set(feats.has("Variant=Short") ? "nakc" : "akc");
  if (upos == "ADP" && !feats.has("Case=")) std::ranges::for_each(split(cases_governed_by(lemma), ' '), set);
  for (const auto feat : feats.all()) {
    const auto value = look_up(values, feat);
    const bool is_masculine_kind = value.starts_with('m');
    if (!value.empty() && (!is_masculine_kind || feats.has("Gender=Masc"))) set(value);
    if (!value.empty() || !feat.starts_with("Case=")) continue;
    for (const auto name : split(feat.substr(feat.find('=') + 1), ',')) set(to_lower(name));
  }
  if (feats.has("Gender=Masc") && !has_feature(tag, "m1") && !has_feature(tag, "m2") &&
      !has_feature(tag, "m3")) {
    for (const auto* name : {"m1", "m2", "m3"}) set(name);
  }
  return tag;
}

}  // namespace ramka
