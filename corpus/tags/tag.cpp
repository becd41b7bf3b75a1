#include "corpus/tags/tag.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "input/text/text.h"
#include "polish/tagset.h"

namespace ramka {
namespace {

// clang-format off
constexpr auto foreign_case_names = std::to_array<std::string_view>({
    "abe", "abl", "abs", "add", "ade", "all", "ben", "cau", "cmp", "cns", "comit", "del", "dis", "ela", "equ",
    "erg", "ess", "ill", "ine", "lat", "par", "per", "sbe", "sbl", "spl", "sub", "supess", "tem", "term", "tra"});
// clang-format on

template <size_t... Sizes>
constexpr auto joined(const std::array<std::string_view, Sizes>&... lists) {
  std::array<std::string_view, (Sizes + ...)> all;
  auto end = all.begin();
  ((end = std::copy(lists.begin(), lists.end(), end)), ...);
  return all;
}

// A feature's number is its place here.
constexpr auto names = joined(case_names, number_names, gender_names, foreign_case_names, other_value_names,
                              declining_class_names, other_class_names);

constexpr size_t index_of(std::string_view name) { return std::ranges::find(names, name) - names.begin(); }

constexpr bool spans(FeatureRange range, const auto& list) {
  return range.first == index_of(list.front()) && range.count == list.size();
}
static_assert(names.size() <= feature_limit && spans(cases, case_names) && spans(numbers, number_names) &&
              spans(genders, gender_names) && spans(foreign_cases, foreign_case_names));

bool is_class(size_t feature) { return feature >= index_of(declining_class_names.front()); }
bool declines(size_t word_class) { return word_class < index_of(other_class_names.front()); }

}  // namespace

std::optional<size_t> find_feature(std::string_view name) {
  static const auto features = [] {
    std::unordered_map<std::string_view, size_t> map;
    for (const auto known : names) map[known] = index_of(known);
    for (const auto& [alias, known] : tagset_aliases) map[alias] = index_of(known);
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

bool is_verbal(const Tag& tag) {
  return std::ranges::any_of(verbal_class_names,
                             [&](std::string_view name) { return has_feature(tag, name); });
}

Tag polish_tag(std::string_view text) {
  const std::string lower = to_lower(trim(text));
  const auto fields = split(lower, ':');
  const auto word_class = find_feature(fields.front());
  if (!word_class || !is_class(*word_class)) return {};
  Tag tag;
  bool has_unknown = false;
  for (size_t i = 1; i < fields.size(); ++i) {
    for (const auto written : split(fields[i], '.')) {
      if (written.empty() || written == "_") continue;
      for (const auto name : split(values_of(written), '.')) {
        const auto value = find_feature(name);
        if (value && !is_class(*value)) tag.set(*value);
        has_unknown = has_unknown || !value || is_class(*value);
      }
    }
  }
  // A bare "ADJ" or "subst" comes from another tagset, or from a tagger that keeps the values elsewhere.
  if (tag.none() && declines(*word_class) && (has_unknown || fields.size() == 1)) return {};
  return tag.set(*word_class);
}

}  // namespace ramka
