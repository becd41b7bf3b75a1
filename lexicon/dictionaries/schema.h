#pragma once

// The notations in which dictionaries write what a verb takes. These functions take lower case, and throw an
// Error without a place.

#include <vector>

#include "lexicon/dictionaries/gold.h"
#include "lexicon/slots/phrase.h"

namespace ramka {

struct Schema {
  // For each, the slots that can fill it: none, if its phrases are of kinds that ramka does not count.
  std::vector<std::set<std::string>> positions;
  bool is_reflexive = false;  // it has `refl` or `recip`
};

// Reads "np(dat)+prepnp(za,acc)"
Schema schema_joined_by_plus(std::string_view text, Notation notation);
// Reads "subj{np(str)} + {np(dat);cp(że)}", and leaves out the subject.
Schema schema_in_braces(std::string_view text, Notation notation);

// Gives the frames that fill every position or, unless `exact`, any selection of them. `none` is not among
// them.
FrameSet frames_in(const Schema& schema, bool exact);

}  // namespace ramka
