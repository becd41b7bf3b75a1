// The NKJP's ann_morphosyntax.xml: TEI with a feature structure for each segment.

#include "corpus/text/given_name.h"
#include "corpus/xml/xml_words.h"

namespace ramka {
namespace {

constexpr auto npos = std::string_view::npos;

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

class Nkjp : public XmlFormat {
 public:
  Nkjp() : XmlFormat("nkjp", "NKJP", {.segment = "seg", .sentence = "s", .document = "TEI"}) {}

  // The NKJP's other layers, such as ann_words.xml, have structures of other types.
  [[nodiscard]] Recognition recognise(const Head& head) const override {
    const auto structure = first_tag(head, "fs");
    if (!structure) return {};
    const auto tag = head.text.substr(structure->begin, structure->end - structure->begin);
    return contains(tag, "\"morph\"") || contains(tag, "'morph'") ? fits(head, Fit::sure) : Recognition();
  }

  // Each text has a teiCorpus of its own, so one without an id is its file.
  [[nodiscard]] std::string document_name(std::string_view start, const proto::Layout& layout,
                                          uint64_t /*line*/) const override {
    return name_in_tag(start, layout.encoding());
  }

  Word word_of(pugi::xml_node segment, Words& words, std::vector<Reading>& readings) const override {
    const auto morph = segment.find_child_by_attribute("fs", "type", "morph");
    const std::string form = text_of(feature(morph, "orth"));
    for (const auto report : feature(morph, "disamb").children("fs")) {
      const std::string choice = text_of(feature(report, "interpretation"));
      const auto [lemma, tag] = split_choice(trim(choice), words.vocabulary());
      add_reading(readings, words, form, lemma, tag);
    }
    if (readings.empty()) {
      const auto interps = feature(morph, "interps");
      for (const auto lex :
           (interps.child("vAlt").empty() ? interps : interps.child("vAlt")).children("fs")) {
        const std::string word_class = feature(lex, "ctag").child("symbol").attribute("value").value();
        const auto values = feature(lex, "msd");
        for (const auto symbol :
             (values.child("vAlt").empty() ? values : values.child("vAlt")).children("symbol")) {
          add_reading(readings, words, form, text_of(feature(lex, "base")),
                      word_class + ":" + symbol.attribute("value").value());
        }
      }
    }
    Word word = words.add(form, readings);
    word.glued = feature(morph, "nps").child("binary").attribute("value").as_bool();
    return word;
  }
};

}  // namespace

void add_nkjp_formats(Formats& formats) { formats.push_back(std::make_unique<Nkjp>()); }

}  // namespace ramka
