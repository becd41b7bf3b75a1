#pragma once

#include <string_view>

#include "corpus/format/format.h"

namespace ramka {

// Whether a file that is no corpus that can be read was most likely meant as one, by its name or by what it
// is instead. Such a file is left out, where any other is passed over.
bool is_failed_corpus(std::string_view path, const Recognition& found);
// Whether a zip is a word processor's or a spreadsheet's file, and so no archive of a corpus.
bool is_office_file(std::string_view path);
// Its name in lower case, without its folder and the ending of a compressor.
std::string plain_name(std::string_view path);

}  // namespace ramka
