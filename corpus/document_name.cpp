#include "corpus/document_name.h"

#include <pugixml.hpp>

#include "corpus/lines.h"
#include "corpus/markup.h"
#include "input/fault.h"
#include "input/text.h"

namespace ramka {
namespace {

std::string given_name(const std::string& start) {
  if (start.starts_with('#')) {
    const size_t equals = start.find('=');
    return equals == std::string::npos ? "" : start.substr(equals + 1);
  }
  pugi::xml_document document;
  // An unclosed element fails, but leaves its attributes.
  if (document.load_string(start.c_str()).status == pugi::status_out_of_memory) throw std::bad_alloc();
  for (const auto* name : {"id", "xml:id", "title", "name", "file", "filename", "url", "n"}) {
    if (const auto attribute = document.first_child().attribute(name)) return attribute.value();
  }
  return {};
}

}  // namespace

std::string document_name(std::string_view start, const proto::Layout& layout, uint64_t line) {
  std::string name;
  try {
    name = given_name(std::string(Decoder(layout.encoding()).decode(bare(start))));
  } catch (const BadText&) {
  }
  if (!trim(name).empty() && is_utf8(name)) return tidy(name);
  // The NKJP wraps each text in a teiCorpus of its own.
  const bool is_whole_file =
      layout.format() == proto::NKJP || is_document_element(layout.format(), layout.root());
  return is_xml(layout.format()) && is_whole_file ? "" : fmt::format("line {}", line);
}

}  // namespace ramka
