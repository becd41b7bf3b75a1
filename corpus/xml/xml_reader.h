#pragma once

#include "corpus/xml/xml_format.h"

namespace ramka {

// Gives the batcher the words of one piece, and finishes it.
void read_xml(const XmlFormat& format, std::string_view text, Batcher& batcher);

}  // namespace ramka
