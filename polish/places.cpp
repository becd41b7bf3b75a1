#include "polish/places.h"

#include <fmt/format.h>

#include <map>

#include "input/text/text.h"

namespace ramka {

// After Walenty's expansions of xp. A phrase that it lists under two kinds is put under the commoner.
std::string_view polish_place_of(std::string_view slot) {
  static const auto places = [] {
    std::map<std::string, std::string_view, std::less<>> map;
    const auto add = [&](std::string_view place, std::string_view grammatical_case,
                         std::string_view prepositions) {
      for (const auto word : split(prepositions, ' '))
        map[fmt::format("prepnp({},{})", word, grammatical_case)] = place;
    };
    add("xp(locat)", "loc", "w na przy");
    add("xp(locat)", "inst", "między nad pod ponad poza przed za");
    add("xp(locat)", "gen",
        "u koło obok naprzeciw wśród pośród wokół dokoła dookoła wewnątrz poniżej powyżej opodal");
    add("xp(adl)", "gen", "do");
    add("xp(adl)", "dat", "ku");
    add("xp(adl)", "acc", "na w pod nad za przed między poza");
    add("xp(abl)", "gen", "z od spod zza znad sprzed spoza spomiędzy spośród sponad");
    add("xp(perl)", "acc", "przez poprzez");
    add("xp(perl)", "loc", "po");
    add("xp(perl)", "gen", "wzdłuż");
    map["comprepnp(w stronę)"] = map["comprepnp(w kierunku)"] = "xp(adl)";
    return map;
  }();
  const auto found = places.find(slot);
  return found == places.end() ? std::string_view() : found->second;
}

}  // namespace ramka
