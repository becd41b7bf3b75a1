#include "lexicon/dictionaries/schema.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "input/text/text.h"
#include "lexicon/slots/phrase.h"
#include "runtime/errors/error.h"
#include "tally/sums/frame.h"

namespace ramka {
namespace {

constexpr auto npos = std::string_view::npos;

// The frames of a schema multiply with its positions, so a file that is no dictionary could exhaust memory.
constexpr size_t most_positions = 100;
constexpr size_t most_frames = 20'000;

int change_of_depth(char c) {
  if (c == '(') return 1;
  if (c == ')') return -1;
  return 0;
}

// Splits outside parentheses, since "xp(instr[np(inst);comprepnp(za pomocą)])" is one phrase.
std::vector<std::string_view> phrases_in(std::string_view text, char separator) {
  std::vector<std::string_view> phrases;
  const char* begin = text.data();
  for (int depth = 0; const char& c : text) {
    depth += change_of_depth(c);
    if (c == separator && depth == 0) phrases.emplace_back(std::exchange(begin, &c + 1), &c);
  }
  phrases.emplace_back(begin, text.data() + text.size());
  return phrases;
}

bool is_phrase(std::string_view text) {
  const auto in_name = [](char c) { return absl::ascii_isalnum(c) || !absl::ascii_isascii(c) || c == '_'; };
  const size_t open = text.find('(');
  if (!std::ranges::all_of(trim(text.substr(0, open)), in_name)) return false;
  if (open == npos) return true;
  size_t end = open + 1;
  int depth = 1;
  for (; end < text.size() && depth > 0; ++end) depth += change_of_depth(text[end]);
  return depth == 0 && end == text.size();
}

void add_position(Schema& schema, const std::vector<std::string_view>& phrases, Notation notation) {
  std::set<std::string> slots;
  for (const auto written : phrases) {
    const auto phrase = trim(written);
    if (phrase.starts_with(':')) continue;  // spells out the phrase before it: "xp(abl);:prepnp(z,gen)"
    if (!is_phrase(phrase))
      throw Error("'{}' is no phrase such as np(acc) or prepnp(za,acc)", excerpt(phrase));
    if (phrase == "refl" || phrase == "recip") {
      schema.is_reflexive = true;
      if (phrases.size() == 1) return;  // it is part of the verb, and no position
    }
    std::ranges::move(slots_meant_by(phrase, notation), std::inserter(slots, slots.end()));
  }
  schema.positions.push_back(std::move(slots));
}

}  // namespace

Schema schema_joined_by_plus(std::string_view text, Notation notation) {
  Schema schema;
  for (const auto phrase : phrases_in(text, '+')) add_position(schema, {phrase}, notation);
  return schema;
}

Schema schema_in_braces(std::string_view text, Notation notation) {
  Schema schema;
  while (!trim(text).empty()) {
    const size_t open = text.find('{');
    const size_t close = text.find('}');
    const auto label = text.substr(0, open);
    if (open == npos || close == npos || close < open || label.find_first_of("():") != npos)
      throw Error("'{}' is no position such as obj{{np(str)}}", excerpt(trim(text)));
    const auto body = text.substr(open + 1, close - open - 1);
    if (body.find('{') != npos) throw Error("a '}}' is missing in '{}'", excerpt(trim(text)));
    if (label.find("subj") == npos) add_position(schema, phrases_in(body, ';'), notation);
    text.remove_prefix(close + 1);
  }
  return schema;
}

FrameSet frames_in(const Schema& schema, bool exact) {
  if (schema.positions.size() > most_positions)
    throw Error("the schema has more than the limit of 100 positions");
  std::vector<std::vector<std::string_view>> selections(1);
  for (const auto& position : schema.positions) {
    if (position.empty()) continue;
    const auto before = exact ? std::exchange(selections, {}) : selections;
    if (before.size() * position.size() > most_frames)
      throw Error("the schema stands for more than the limit of 20,000 frames");
    for (const auto& selection : before) {
      for (const std::string& slot : position) selections.emplace_back(selection).emplace_back(slot);
    }
  }
  FrameSet frames;
  for (const auto& selection : selections) {
    if (!selection.empty()) frames.insert(frame_of(selection));
  }
  return frames;
}

}  // namespace ramka
