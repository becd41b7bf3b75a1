#include "corpus/xml_words.h"

#include <absl/strings/ascii.h>

#include <cstring>

#include "corpus/markup.h"
#include "corpus/sentence.h"

namespace ramka {
namespace {

constexpr auto npos = std::string_view::npos;

// All the character data below `node`, which comments and inline elements may have split.
std::string text_of(pugi::xml_node node) {
  std::string text;
  for (const auto child : node) text += child.type() == pugi::node_element ? text_of(child) : child.value();
  return text;
}

pugi::xml_node feature(pugi::xml_node structure, const char* name) {
  return structure.find_child_by_attribute("f", "name", name);
}

// Splits "lemma:tag", where the lemma may hold colons too.
std::pair<std::string_view, std::string_view> split_choice(std::string_view choice, Vocabulary& vocabulary) {
  size_t colon = choice.find(':');
  while (colon != npos && vocabulary.tag(vocabulary.add_polish_tag(choice.substr(colon + 1))).none()) {
    colon = choice.find(':', colon + 1);
  }
  if (colon == npos) return {{}, choice};
  return {choice.substr(0, colon), choice.substr(colon + 1)};
}

// Finds what would make a segment's extent depend on where its file was cut.
struct ContentCheck : pugi::xml_tree_walker {
  explicit ContentCheck(proto::Format of) : format(of) {}
  bool for_each(pugi::xml_node& node) override {
    if (depth() >= nesting_limit) fault = proto::DEEP_XML;
    const std::string_view name = node.name();
    if (is_boundary_element(format, name) || is_segment_element(format, name) ||
        is_document_element(format, name))
      fault = proto::MALFORMED_XML;
    for (const auto attribute : node.attributes())
      angle = angle || std::strchr(attribute.value(), '<') != nullptr;
    return !fault;
  }
  proto::Format format;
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
  const auto root = document_.document_element();
  return format_ == proto::NKJP ? nkjp_word(root) : format_ == proto::TEI ? tei_word(root) : xces_word(root);
}

void XmlWordParser::check_content(std::string_view element) {
  ContentCheck check(format_);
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

void XmlWordParser::add_reading(std::string_view form, std::string_view lemma, std::string_view tag) {
  if (trim(tag).empty()) return;
  readings_.push_back(words_.reading(form, lemma, words_.vocabulary().add_polish_tag(tag)));
}

Word XmlWordParser::xces_word(pugi::xml_node token) {
  const auto is_chosen = [](pugi::xml_node lex) { return lex.attribute("disamb").as_bool(); };
  const auto all = token.children("lex");
  const bool any_chosen = std::any_of(all.begin(), all.end(), is_chosen);
  const std::string form = text_of(token.child("orth"));
  for (const auto lex : all) {
    if (!any_chosen || is_chosen(lex))
      add_reading(form, text_of(lex.child("base")), text_of(lex.child("ctag")));
  }
  return words_.add(form, readings_);
}

Word XmlWordParser::nkjp_word(pugi::xml_node segment) {
  const auto morph = segment.find_child_by_attribute("fs", "type", "morph");
  const std::string form = text_of(feature(morph, "orth"));
  for (const auto report : feature(morph, "disamb").children("fs")) {
    const std::string choice = text_of(feature(report, "interpretation"));
    const auto [lemma, tag] = split_choice(trim(choice), words_.vocabulary());
    add_reading(form, lemma, tag);
  }
  if (readings_.empty()) {
    const auto interps = feature(morph, "interps");
    for (const auto lex : (interps.child("vAlt").empty() ? interps : interps.child("vAlt")).children("fs")) {
      const std::string word_class = feature(lex, "ctag").child("symbol").attribute("value").value();
      const auto values = feature(lex, "msd");
      for (const auto symbol :
           (values.child("vAlt").empty() ? values : values.child("vAlt")).children("symbol")) {
        add_reading(form, text_of(feature(lex, "base")),
                    word_class + ":" + symbol.attribute("value").value());
      }
    }
  }
  Word word = words_.add(form, readings_);
  word.glued = feature(morph, "nps").child("binary").attribute("value").as_bool();
  return word;
}

Word XmlWordParser::tei_word(pugi::xml_node word) {
  const std::string form = word.first_child().empty() ? word.attribute("norm").value() : text_of(word);
  const std::string_view lemma = word.attribute("lemma").value();
  const std::string_view msd = word.attribute("msd").value();
  constexpr std::string_view universal = "UPosTag=";
  const std::string_view upos = msd.starts_with(universal)
                                    ? msd.substr(0, msd.find('|')).substr(universal.size())
                                    : word.attribute("pos").value();
  if (word.name() == std::string_view("pc")) {
    add_reading(form, lemma, "interp");
  } else if (!msd.empty() || !upos.empty()) {
    readings_.push_back(words_.reading(form, lemma, words_.tag_of(msd, upos, msd, lemma)));
  }
  Word result = words_.add(form, readings_);
  const std::string_view join = word.attribute("join").value();
  result.glued = join == "left" || join == "both";
  result.glues_next = join == "right" || join == "both";
  return result;
}

}  // namespace ramka
