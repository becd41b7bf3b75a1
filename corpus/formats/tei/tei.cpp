// TEI with `w` and `pc`, as in ELTeC and ParlaMint.

#include <absl/container/flat_hash_map.h>

#include "corpus/xml/xml_words.h"

namespace ramka {
namespace {

constexpr XmlSyntax tei_syntax{.segment = "w",
                               .sentence = "s",
                               .document = "TEI",
                               .other_segment = "pc",
                               .paragraph = "p",
                               .header = "teiHeader",
                               .link = "link",
                               .segments_nest = true};

std::string_view upos_of(pugi::xml_node word) {
  constexpr std::string_view universal = "UPosTag=";
  const std::string_view msd = word.attribute("msd").value();
  return msd.starts_with(universal) ? msd.substr(0, msd.find('|')).substr(universal.size())
                                    : word.attribute("pos").value();
}

// An unclosed element fails, but leaves its attributes.
pugi::xml_node read_start_tag(std::string_view tag, pugi::xml_document& document) {
  if (document.load_buffer(tag.data(), tag.size(), pugi::parse_default, pugi::encoding_utf8).status ==
      pugi::status_out_of_memory)
    throw std::bad_alloc();
  return document.first_child();
}

class Tei : public XmlFormat {
 public:
  Tei() : XmlFormat("tei", "TEI", tei_syntax) {}

  [[nodiscard]] Recognition recognise(const Head& head) const override {
    if (const auto word = first_tag(head, "w")) {
      Recognition found = fits(head, Fit::likely);
      found.head_wanted = word->begin + (32U << 10U);  // enough to tell its language
      return found;
    }
    if (!root_of(head).starts_with("TEI") && root_of(head) != "teiCorpus") return {};
    // A segment may yet follow a long header, but not feature structures.
    return {.head_wanted = contains(head.text, "<fs") ? 0 : std::numeric_limits<size_t>::max()};
  }

  [[nodiscard]] bool is_terse() const override { return true; }
  [[nodiscard]] bool may_begin_untagged() const override { return true; }

  Word word_of(pugi::xml_node word, Words& words, std::vector<Reading>& readings) const override {
    const std::string form = word.first_child().empty() ? word.attribute("norm").value() : text_of(word);
    const std::string_view lemma = word.attribute("lemma").value();
    const std::string_view msd = word.attribute("msd").value();
    const std::string_view upos = upos_of(word);
    if (word.name() == std::string_view("pc")) {
      add_reading(readings, words, form, lemma, "interp");
    } else if (!msd.empty() || !upos.empty()) {
      readings.push_back(words.reading(form, lemma, msd, upos, contains(msd, "=") ? msd : ""));
    }
    Word result = words.add(form, readings);
    const std::string_view join = word.attribute("join").value();
    result.glued = join == "left" || join == "both";
    result.glues_next = join == "right" || join == "both";
    return result;
  }

  // A link reads `ana="ud-syn:obl_arg" target="#head #dependent"`, and a root's head is the sentence.
  void add_arcs(std::span<const std::string_view> segments, std::span<const std::string_view> links,
                Batcher& batcher) const override {
    constexpr std::string_view syntactic = "ud-syn:";
    Vocabulary& vocabulary = batcher.words().vocabulary();
    pugi::xml_document document;
    std::vector<Arc> arcs;
    absl::flat_hash_map<std::string, uint32_t> numbers;  // by reference, from 1
    for (const std::string_view tag : segments) {
      const pugi::xml_node word = read_start_tag(tag, document);
      arcs.push_back({.upos = vocabulary.add_annotation(upos_of(word))});
      numbers[std::string("#") + word.attribute("xml:id").value()] = arcs.size();
    }
    std::vector<bool> linked(arcs.size());
    for (const std::string_view tag : links) {
      const pugi::xml_node link = read_start_tag(tag, document);
      std::string relation = link.attribute("ana").value();
      const auto ends = split(trim(link.attribute("target").value()), ' ');
      const auto dependent = numbers.find(std::string(ends.back()));
      if (!relation.starts_with(syntactic) || ends.size() < 2 || dependent == numbers.end()) continue;
      std::ranges::replace(relation, '_', ':');
      const auto head = numbers.find(std::string(ends.front()));
      Arc& arc = arcs[dependent->second - 1];
      arc.head = head == numbers.end() ? 0 : head->second;
      arc.relation = vocabulary.add_annotation(relation.substr(syntactic.size()));
      linked[dependent->second - 1] = head != numbers.end() || relation.ends_with(":root");
    }
    if (std::ranges::count(linked, false) > 0) return;
    for (const Arc arc : arcs) batcher.add_arc(arc);
  }
};

}  // namespace

void add_tei_formats(Formats& formats) { formats.push_back(std::make_unique<Tei>()); }

}  // namespace ramka
