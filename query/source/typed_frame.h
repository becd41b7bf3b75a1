#pragma once

#include "query/source/source.h"

namespace ramka {

// The frame that was typed, in any order and with a dictionary's names. Throws UsageError if a slot is
// neither in ramka's notation nor one that the store's grammar gives.
std::string typed_frame(std::string_view text, const Source& source);

}  // namespace ramka
