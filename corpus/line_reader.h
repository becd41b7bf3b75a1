#pragma once

#include "corpus/batcher.h"

namespace ramka {

// Reads vertical or CoNLL-U text.
void read_lines(std::string_view text, Batcher& batcher);

}  // namespace ramka
