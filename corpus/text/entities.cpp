#include "corpus/text/entities.h"

#include <pugixml.hpp>

#include "input/text/text.h"

namespace ramka {

std::string without_entities(std::string_view text) {
  if (!contains(text, "&") || contains(text, "<")) return std::string(text);
  pugi::xml_document document;
  document.load_buffer(text.data(), text.size(), pugi::parse_escapes | pugi::parse_fragment,
                       pugi::encoding_utf8);
  const std::string_view plain = document.first_child().value();
  return std::string(!plain.empty() && is_utf8(plain) ? plain : text);
}

}  // namespace ramka
