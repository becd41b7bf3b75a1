// TEI with `w` and `pc`, as in ELTeC and ParlaMint.

#include "corpus/xml/xml_words.h"

namespace ramka {
namespace {

constexpr XmlSyntax tei_syntax{.segment = "w",
                               .sentence = "s",
                               .document = "TEI",
                               .other_segment = "pc",
                               .paragraph = "p",
                               .header = "teiHeader",
                               .segments_nest = true};

class Tei : public XmlFormat {
 public:
  Tei() : XmlFormat("tei", "TEI", tei_syntax) {}

  [[nodiscard]] Recognition recognise(const Head& head) const override {
    if (first_tag(head, "w")) return fits(head, Fit::likely);
    if (!root_of(head).starts_with("TEI") && root_of(head) != "teiCorpus") return {};
    // A segment may yet follow a long header, but not feature structures.
    return {.head_wanted = contains(head.text, "<fs") ? 0 : std::numeric_limits<size_t>::max()};
  }

  [[nodiscard]] bool may_begin_untagged() const override { return true; }

  Word word_of(pugi::xml_node word, Words& words, std::vector<Reading>& readings) const override {
    const std::string form = word.first_child().empty() ? word.attribute("norm").value() : text_of(word);
    const std::string_view lemma = word.attribute("lemma").value();
    const std::string_view msd = word.attribute("msd").value();
    constexpr std::string_view universal = "UPosTag=";
    const std::string_view upos = msd.starts_with(universal)
                                      ? msd.substr(0, msd.find('|')).substr(universal.size())
                                      : word.attribute("pos").value();
    if (word.name() == std::string_view("pc")) {
      add_reading(readings, words, form, lemma, "interp");
    } else if (!msd.empty() || !upos.empty()) {
      readings.push_back(words.reading(form, lemma, words.tag_of(msd, upos, msd, lemma)));
    }
    Word result = words.add(form, readings);
    const std::string_view join = word.attribute("join").value();
    result.glued = join == "left" || join == "both";
    result.glues_next = join == "right" || join == "both";
    return result;
  }
};

}  // namespace

void add_tei_formats(Formats& formats) { formats.push_back(std::make_unique<Tei>()); }

}  // namespace ramka
