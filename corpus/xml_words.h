#pragma once

#include <pugixml.hpp>

#include "corpus/words.h"

namespace ramka {

// Parses the element of one segment: `tok` in XCES and CCL, `seg` in NKJP, `w` or `pc` in TEI.
class XmlWordParser {
 public:
  XmlWordParser(proto::Format format, Words& words) : format_(format), words_(words) {}
  // Throws BadText.
  Word parse(std::string_view element);

 private:
  void check_content(std::string_view element);
  void add_reading(std::string_view form, std::string_view lemma, std::string_view tag);
  Word xces_word(pugi::xml_node token);
  Word nkjp_word(pugi::xml_node segment);
  Word tei_word(pugi::xml_node word);

  proto::Format format_;
  Words& words_;
  pugi::xml_document document_;
  std::vector<Reading> readings_;
};

}  // namespace ramka
