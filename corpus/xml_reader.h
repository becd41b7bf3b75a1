#pragma once

#include "corpus/batcher.h"

namespace ramka {

// Reads XCES, CCL, NKJP or TEI text.
void read_xml(std::string_view text, Batcher& batcher);

}  // namespace ramka
