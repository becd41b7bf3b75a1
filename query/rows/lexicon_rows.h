#pragma once

#include "lexicon/lexicon.h"
#include "query/rows/sheet.h"

namespace ramka {

// The accepted frames, as in lexicon.tsv.
void write_lexicon(const Counts& counts, const Lexicon& lexicon, Sheet& sheet);

}  // namespace ramka
