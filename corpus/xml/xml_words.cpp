#include "corpus/xml/xml_words.h"

#include <absl/strings/ascii.h>

#include <cstring>

namespace ramka {
namespace {

constexpr auto npos = std::string_view::npos;

// Finds what would make a segment's extent depend on where its file was cut.
struct ContentCheck : pugi::xml_tree_walker {
  explicit ContentCheck(const XmlSyntax& of) : syntax(of) {}
  bool for_each(pugi::xml_node& node) override {
    if (depth() >= nesting_limit) fault = proto::DEEP_XML;
    if (node.type() != pugi::node_element) return !fault;
    const std::string_view name = node.name();
    if (syntax.is_boundary(name) || syntax.is_segment(name) || name == syntax.document)
      fault = proto::MALFORMED_XML;
    for (const auto attribute : node.attributes())
      angle = angle || std::strchr(attribute.value(), '<') != nullptr;
    return !fault;
  }
  const XmlSyntax& syntax;
  bool angle = false;  // in an attribute, where the library takes even a raw one
  std::optional<proto::Cause> fault;
};

}  // namespace

Word XmlWordParser::parse(std::string_view element) {
  const auto result =
      document_.load_buffer(element.data(), element.size(), pugi::parse_default, pugi::encoding_utf8);
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!result) throw BadText(proto::MALFORMED_XML, result.description());
  check_content(element);
  readings_.clear();
  return format_.word_of(document_.document_element(), words_, readings_);
}

void XmlWordParser::check_content(std::string_view element) {
  ContentCheck check(format_.syntax());
  if (!document_.document_element().traverse(check)) throw BadText(*check.fault);
  for (Markup markup(element); const auto tag = check.angle ? markup.next() : std::nullopt;) {
    if (tag->malformed) throw BadText(proto::MALFORMED_XML);
  }
  for (size_t at = element.find('&'); at != npos; at = element.find('&', at + 1)) {
    const auto rest = element.substr(at + 1);
    const auto name = rest.substr(0, std::ranges::find_if_not(rest, absl::ascii_isalnum) - rest.begin());
    const bool built_in = name == "amp" || name == "lt" || name == "gt" || name == "quot" || name == "apos";
    if (!name.empty() && !built_in && rest.substr(name.size()).starts_with(';') &&
        !Markup(element).opaque_at(at)) {
      throw BadText(proto::DTD_ENTITY, excerpt(name));
    }
  }
}

std::string text_of(pugi::xml_node node) {
  std::string text;
  for (const auto child : node) text += child.type() == pugi::node_element ? text_of(child) : child.value();
  return text;
}

void add_reading(std::vector<Reading>& readings, Words& words, std::string_view form, std::string_view lemma,
                 std::string_view tag) {
  if (!trim(tag).empty())
    readings.push_back(words.reading(form, lemma, words.vocabulary().add_polish_tag(tag)));
}

}  // namespace ramka
