#pragma once

#include <filesystem>
#include <map>
#include <set>

#include "lexicon/slots/slots.h"
#include "proto/counts.pb.h"

namespace ramka {

using FrameSet = std::set<std::string, std::less<>>;

// A reference dictionary: each verb's frames, in the full inventory. It has `none` where a schema is only a
// subject.
struct Gold {
  std::map<std::string, FrameSet, std::less<>> verbs;
  std::string name;
  std::string hash;

  // Gives a verb's frames within an inventory, without `none`. A verb that is not listed has no frames.
  [[nodiscard]] FrameSet frames_of(std::string_view verb, Inventory inventory) const;
};

// A Walenty file with this line lists frames, and not schemata that stand for every selection of their
// positions.
inline constexpr std::string_view exact_frames_line =
    "% Each line is one frame; its parts are listed only if they are frames too.";
// What follows the verb in such a line.
inline constexpr std::string_view walenty_blanks = ": _: _: : _: subj{np(str)}";

// Reads Świdziński's format, Walenty's text, or a table with the columns `verb` and `frame`.
// Throws an Error that names the line.
Gold parse_gold(std::string_view text, const std::string& name);
Gold read_gold(const std::filesystem::path& path);
// The dictionary with those verbs in lower case that a store's `verb_totals` lack as they are written.
Gold in_letter_case_of(Gold gold, const proto::Table& verb_totals);

// Tells whether a verb is in the quarter that this project's own figures are measured on, by the CRC-32 of
// the lemma.
bool is_test_verb(std::string_view verb);

// Writes a frame as one line of Walenty's text. The subject is a placeholder, since ramka does not count
// subjects.
std::string walenty_line(std::string_view verb, std::string_view frame);

}  // namespace ramka
