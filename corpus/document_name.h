#pragma once

#include <string>
#include <string_view>

#include "proto/manifest.pb.h"

namespace ramka {

// What to call the document that this tag, or CoNLL-U's "# newdoc", begins: its id or title, or else its
// line. An XML file that is one document needs no name but the file's.
std::string document_name(std::string_view start, const proto::Layout& layout, uint64_t line);

}  // namespace ramka
