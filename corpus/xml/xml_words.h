#pragma once

#include "corpus/xml/xml_format.h"

namespace ramka {

// Parses the element of one segment, and has its format make a word of that.
class XmlWordParser {
 public:
  XmlWordParser(const XmlFormat& format, Words& words) : format_(format), words_(words) {}
  // Throws BadText.
  Word parse(std::string_view element);

 private:
  void check_content(std::string_view element);

  const XmlFormat& format_;
  Words& words_;
  pugi::xml_document document_;
  std::vector<Reading> readings_;
};

// All the character data below `node`, which comments and inline elements may have split.
std::string text_of(pugi::xml_node node);
// Adds the reading with this positional tag, unless the tag is blank.
void add_reading(std::vector<Reading>& readings, Words& words, std::string_view form, std::string_view lemma,
                 std::string_view tag);

}  // namespace ramka
