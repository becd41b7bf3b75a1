#pragma once

// The notations in which dictionaries write what a verb takes. These functions take lower case, and throw an
// Error without a place.

#include <vector>

#include "lexicon/dictionaries/gold.h"

namespace ramka {

// For each position, the slots that can fill it: none, if its phrases are of kinds that ramka does not count.
using Schema = std::vector<std::set<std::string>>;

// Reads "np(dat)+prepnp(za,acc)"
Schema schema_joined_by_plus(std::string_view text);
// Reads "subj{np(str)} + {np(dat);cp(że)}", and leaves out the subject.
Schema schema_in_braces(std::string_view text);

// Gives the frames that fill every position or, unless `exact`, any selection of them. `none` is not among
// them.
FrameSet frames_in(const Schema& schema, bool exact);

}  // namespace ramka
