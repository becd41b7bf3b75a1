#pragma once

#include "query/views/verb_view.h"

namespace ramka {

// A verb's entry, laid out for a terminal.
void print_verb(const VerbView& view);

}  // namespace ramka
