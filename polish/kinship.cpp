#include "polish/kinship.h"

#include <absl/strings/str_replace.h>

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>

#include "input/text/text.h"

namespace ramka {
namespace {

struct Prefix {
  std::string_view spellings;
  std::string_view echo;
};

constexpr std::array<Prefix, prefix_count> prefixes{{{"none", ""},
                                                     {"do", "prepnp(do,gen)"},
                                                     {"na", "prepnp(na,acc)"},
                                                     {"nad nade", "prepnp(nad,inst)"},
                                                     {"o ob obe", "prepnp(o,acc)"},
                                                     {"od ode", "prepnp(od,gen)"},
                                                     {"po", "prepnp(po,loc)"},
                                                     {"pod pode", "prepnp(pod,acc)"},
                                                     {"prze", "prepnp(przez,acc)"},
                                                     {"przy", "prepnp(do,gen)"},
                                                     {"roz roze", "prepnp(na,acc)"},
                                                     {"u", "prepnp(od,gen)"},
                                                     {"w we", "prepnp(w,acc)"},
                                                     {"wy", "prepnp(z,gen)"},
                                                     {"wz ws", ""},
                                                     {"z s ś ze", "prepnp(z,gen)"},
                                                     {"za", "prepnp(za,acc)"}}};

std::vector<std::pair<size_t, std::string_view>> splits_of(std::string_view lemma) {
  constexpr size_t shortest_base = 4;  // in bytes, as "dać" is
  std::vector<std::pair<size_t, std::string_view>> splits;
  for (size_t prefix = 1; prefix < prefixes.size(); ++prefix) {
    for (const auto spelling : split(prefixes.at(prefix).spellings, ' ')) {
      if (lemma.starts_with(spelling) && lemma.size() >= spelling.size() + shortest_base)
        splits.emplace_back(prefix, lemma.substr(spelling.size()));
    }
  }
  return splits;
}

constexpr auto endings =
    std::to_array<std::string_view>({"owywać", "ywać", "iwać", "awać", "ewać", "iać", "ać", "ować", "ieć",
                                     "eć", "ić", "yć", "nąć", "ąć", "ć", ""});

// The longest that fits.
size_t ending_of(std::string_view base) {
  const auto fit = [&](std::string_view ending) {
    return base.size() > ending.size() && base.ends_with(ending) ? ending.size() + 1 : 0;
  };
  return std::ranges::max_element(endings, {}, fit) - endings.begin();
}

// The root with the vowels and consonants that alternate between aspects made alike.
std::string skeleton_of(std::string_view base) {
  if (base == "jść" || base == "ejść" || base == "iść") base = "chodzić";
  if (base == "łożyć") base = "kładać";
  if (base == "nieść") base = "nosić";
  const std::string root = fold(base.substr(0, base.size() - endings.at(ending_of(base)).size()));
  std::string skeleton = absl::StrReplaceAll(root, {{"szcz", "st"},
                                                    {"sc", "st"},
                                                    {"ch", "h"},
                                                    {"cz", "k"},
                                                    {"sz", "s"},
                                                    {"rz", "r"},
                                                    {"dz", "d"},
                                                    {"c", "t"}});
  const size_t length = skeleton.size();
  std::erase_if(skeleton, [](char c) { return std::string_view("iye").find(c) != std::string_view::npos; });
  std::ranges::replace(skeleton, 'o', 'a');
  return length <= 1 ? root : skeleton;
}

}  // namespace

std::vector<Kinship> kinships_of(std::span<const std::string_view> lemmas) {
  std::unordered_map<std::string_view, size_t> uses;
  for (const auto lemma : std::set(lemmas.begin(), lemmas.end())) {
    ++uses[lemma];
    for (const auto& [prefix, base] : splits_of(lemma)) ++uses[base];
  }
  std::vector<Kinship> kinships;
  for (const auto lemma : lemmas) {
    std::pair<size_t, std::string_view> best{0, lemma};
    for (const auto& candidate : splits_of(lemma)) {
      if (uses[candidate.second] > uses[best.second]) best = candidate;
    }
    const auto [prefix, base] = best;
    kinships.push_back({static_cast<PrefixId>(prefix), std::string(base),
                        std::to_string(prefix) + skeleton_of(base), static_cast<EndingId>(ending_of(base))});
  }
  return kinships;
}

std::string_view name_of(PrefixId prefix) {
  const std::string_view spellings = prefixes.at(static_cast<size_t>(prefix)).spellings;
  return spellings.substr(0, spellings.find(' '));
}

bool echoes(PrefixId prefix, std::string_view slot) {
  return prefixes.at(static_cast<size_t>(prefix)).echo == slot;
}

}  // namespace ramka
