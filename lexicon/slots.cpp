#include "lexicon/slots.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

#include "input/text.h"
#include "tally/frame.h"

namespace ramka {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::string_view canonical_argument(std::string_view argument) {
  static const std::map<std::string_view, std::string_view> names{
      {"mian", "nom"},   {"dop", "gen"},           {"cel", "dat"},        {"bier", "acc"}, {"narz", "inst"},
      {"miej", "loc"},   {"pop", "postp"},         {"part", "acc"},       {"pz", "int"},   {"czy", "int"},
      {"żeby2", "żeby"}, {"przeciwko", "przeciw"}, {"pomiędzy", "między"}};
  argument = argument.substr(0, argument.find('['));
  argument.remove_prefix(std::min(argument.find_first_not_of("'\" "), argument.size()));
  argument = argument.substr(0, argument.find_last_not_of("'\" ") + 1);
  const auto known = names.find(argument);
  return known == names.end() ? argument : known->second;
}

}  // namespace

std::optional<std::string> canonical_slot(std::string_view phrase) {
  phrase = trim(phrase);
  const size_t open = phrase.find('(');
  std::string_view kind = trim(phrase.substr(0, open));
  if (kind == "infp") return "infp";
  if (open == npos) {
    if (kind == "advp") return "xp(_)";
    return is_one_of(kind, {"or", "cp", "adjp"}) ? std::optional(std::string(kind)) : std::nullopt;
  }
  const auto inside = phrase.substr(open + 1, phrase.size() - open - 2);
  if (!phrase.ends_with(')') || inside.find_first_of("()") != npos) return std::nullopt;
  std::vector<std::string_view> arguments = split(inside, ',');
  std::ranges::transform(arguments, arguments.begin(), canonical_argument);
  const std::string_view first = arguments.front();

  if (is_one_of(kind, {"prepnp", "prepadjp"}) && is_one_of(first, {"jako", "jak", "niż"}))
    arguments = {first, "str"};
  if (kind == "sentp" && arguments.size() == 1) kind = "cp";
  if (kind == "prepnp" && first.find(' ') != npos) return fmt::format("comprepnp({})", first);
  if (kind == "np" && first == "str") return "np(acc)";
  if (kind == "xp" || kind == "advp") {
    return is_one_of(first, {"_", "locat", "adl", "abl", "perl"})
               ? std::optional(fmt::format("xp({})", first))
               : std::nullopt;
  }
  if (!is_one_of(kind, {"np", "prepnp", "comprepnp", "prepadjp", "cp", "adjp"}) ||
      (kind == "np" && first == "nom"))
    return std::nullopt;
  return fmt::format("{}({})", kind, fmt::join(arguments, ","));
}

bool is_in(Inventory inventory, std::string_view slot) {
  const auto kind = slot.substr(0, slot.find('('));
  if (inventory == Inventory::full || kind == "np" || kind == "prepnp") return true;
  return inventory == Inventory::all && is_one_of(kind, {"comprepnp", "prepadjp", "infp", "cp"});
}

std::string project(std::string_view frame, Inventory inventory) {
  auto slots = slots_of(frame);
  const size_t dropped = std::erase_if(slots, [&](std::string_view slot) { return !is_in(inventory, slot); });
  return dropped == 0 ? std::string(frame) : frame_of(slots);
}

bool is_general_place(std::string_view slot) {
  return slot == any_place || std::ranges::find(place_kinds, slot) != place_kinds.end();
}

// After Walenty's expansions of xp. A phrase that it lists under two kinds is put under the commoner.
std::string_view place_realised_by(std::string_view slot) {
  if (is_general_place(slot)) return slot;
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

bool instantiates(std::string_view observed, std::string_view frame) {
  if (frame == empty_frame) return observed == empty_frame;
  auto present = slots_of(observed);
  auto wanted = slots_of(frame);
  std::stable_partition(wanted.begin(), wanted.end(), std::not_fn(is_general_place));
  return std::ranges::all_of(wanted, [&](std::string_view slot) {
    const auto found = std::ranges::find_if(present, [&](std::string_view seen) {
      if (!is_general_place(slot)) return seen == slot;
      return slot == any_place ? !place_realised_by(seen).empty() : place_realised_by(seen) == slot;
    });
    if (found == present.end()) return false;
    present.erase(found);
    return true;
  });
}

}  // namespace ramka
