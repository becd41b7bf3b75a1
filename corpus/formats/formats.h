#pragma once

#include "corpus/format/format.h"

namespace ramka {

// Every format, in order of their folders. The build finds the folders here, and calls for each a function
// `void add_FOLDER_formats(Formats&)`.
const Formats& all_formats();
// Null if there is none of that name.
const Format* find_format(std::string_view name);
// Throws an Error if there is none.
const Format& format_of(const proto::Layout& layout);

const std::vector<const FileSetFormat*>& file_set_formats();
// Null unless the layout's format is one of those.
const FileSetFormat* file_set_of(const proto::Layout& layout);

}  // namespace ramka
