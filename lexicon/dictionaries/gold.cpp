#include "lexicon/dictionaries/gold.h"

#include <boost/crc.hpp>
#include <fmt/core.h>

#include <utility>

#include "input/text/text.h"
#include "polish/reflexive.h"
#include "tally/sums/frame.h"
#include "tally/sums/table.h"

namespace ramka {

Gold in_letter_case_of(Gold gold, const proto::Table& verb_totals) {
  const auto attested = rows_of(verb_totals);
  for (auto& [verb, frames] : std::exchange(gold.verbs, {}))
    gold.verbs[count_in(attested, verb) > 0 ? verb : to_lower(verb)].merge(frames);
  return gold;
}

FrameSet Gold::frames_of(std::string_view verb, Inventory inventory) const {
  FrameSet frames;
  if (const auto entry = verbs.find(verb); entry != verbs.end()) {
    for (const std::string& frame : entry->second) frames.insert(project(frame, inventory));
  }
  frames.erase(std::string(empty_frame));
  return frames;
}

bool is_test_verb(std::string_view verb) {
  verb = without_reflexive(verb);
  boost::crc_32_type crc;
  crc.process_bytes(verb.data(), verb.size());
  return crc.checksum() % 4 == 1;
}

std::string walenty_line(std::string_view verb, std::string_view frame) {
  std::string line = fmt::format("{}{}", verb, walenty_blanks);
  for (const auto slot : slots_of(frame)) line += fmt::format(" + {{{}}}", slot == "infp" ? "infp(_)" : slot);
  return line;
}

}  // namespace ramka
