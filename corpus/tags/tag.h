#pragma once

#include <bitset>
#include <optional>
#include <string_view>

namespace ramka {

// A tag is a set of features: its class and its values. The IPI PAN, NKJP and Morfeusz 2 tagsets and
// Universal Dependencies all map onto the same ones. An unknown tag is the empty set.
inline constexpr size_t feature_limit = 128;
using Tag = std::bitset<feature_limit>;

// The features that agree come first. The cases of other languages follow them, and agree with anything.
struct FeatureRange {
  size_t first;
  size_t count;
};
inline constexpr FeatureRange cases{0, 7};
inline constexpr FeatureRange numbers{7, 2};
inline constexpr FeatureRange genders{9, 5};
inline constexpr FeatureRange foreign_cases{14, 30};

// Also finds a feature by its name in another tagset, such as `part` for `qub`.
std::optional<size_t> find_feature(std::string_view name);
std::string_view feature_name(size_t feature);
// Whether it is of any form of a verb, such as a participle or a gerund.
bool is_verbal(const Tag& tag);
bool has_feature(const Tag& tag, std::string_view name);

// Reads "subst:sg:gen:f", in either letter case and with dotted alternatives. Values that no
// known tagset has are passed over, as long as some value is known.
Tag polish_tag(std::string_view text);
// Reads a UPOS and its FEATS ("NOUN", "Case=Acc|Number=Sing"). The lemma tells apart what UD does not.
Tag universal_tag(std::string_view upos, std::string_view feats, std::string_view lemma);

}  // namespace ramka
