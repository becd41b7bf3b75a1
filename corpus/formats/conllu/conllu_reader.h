#pragma once

#include "corpus/lines/line_format.h"

namespace ramka {

// The ten columns of CoNLL-U, as a layout names them.
inline constexpr std::string_view conllu_columns = "id,form,lemma,upos,xpos,feats,head,deprel,deps,misc";
// Later ones are not looked at.
inline constexpr size_t most_conllu_columns = 32;

// What follows the digits that a line begins with: '-' in the range "1-3", '.' in the empty node "5.1".
char after_digits(std::string_view line);

// Reads a piece whose layout names its columns, or else has the ten.
void read_conllu(const LineFormat& format, std::string_view text, Batcher& batcher);

}  // namespace ramka
