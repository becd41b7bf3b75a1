#include "corpus/text/given_name.h"

#include <pugixml.hpp>

#include "input/text/text.h"
#include "runtime/errors/fault.h"

namespace ramka {
namespace {

// A name that cannot be decoded is no reason to leave anything out.
std::string decoded(std::string_view bytes, const std::string& encoding) {
  try {
    return std::string(Decoder(encoding).decode(bytes));
  } catch (const BadText&) {
    return {};
  }
}

}  // namespace

std::string name_in_tag(std::string_view tag, const std::string& encoding) {
  pugi::xml_document document;
  // An unclosed element fails, but leaves its attributes.
  if (document.load_string(decoded(tag, encoding).c_str()).status == pugi::status_out_of_memory)
    throw std::bad_alloc();
  for (const auto* name : {"id", "xml:id", "title", "name", "file", "filename", "url", "n"}) {
    if (const auto attribute = document.first_child().attribute(name))
      return is_utf8(attribute.value()) ? tidy(attribute.value()) : "";
  }
  return {};
}

std::string name_in_comment(std::string_view comment, const std::string& encoding) {
  const size_t equals = comment.find('=');
  return equals == std::string_view::npos ? "" : tidy(decoded(comment.substr(equals + 1), encoding));
}

}  // namespace ramka
