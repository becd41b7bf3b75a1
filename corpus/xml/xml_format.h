#pragma once

#include <pugixml.hpp>

#include "corpus/text/text_format.h"
#include "corpus/xml/markup.h"

namespace ramka {

// The names of the elements that give an XML format its structure. Any but the first three may be empty.
struct XmlSyntax {
  std::string_view segment;
  std::string_view sentence;  // its start and end tags both end a sentence
  std::string_view document;  // must have a capital letter, by which it is found
  std::string_view other_segment;
  std::string_view other_sentence;
  std::string_view paragraph;  // ends a sentence too, and is reported if it has text but no segments
  std::string_view header;     // whose paragraphs are not
  std::string_view glue;       // says that no space comes before the next segment
  std::string_view phrase;     // wraps segments, and has text of its own that is not theirs
  std::string_view link;       // an arc of the sentence's tree
  bool segments_nest = false;  // a segment's element may wrap those of the words of one written form

  [[nodiscard]] bool is_segment(std::string_view name) const {
    return name == segment || name == other_segment;
  }
  [[nodiscard]] bool is_boundary(std::string_view name) const {
    return name == sentence || name == other_sentence || name == paragraph;
  }
};

// A format with an element for each segment. Only those elements go through the XML library, and each
// distinct one only once.
class XmlFormat : public TextFormat {
 public:
  XmlFormat(std::string_view name, std::string_view title, const XmlSyntax& syntax)
      : TextFormat(name, title), syntax_(syntax) {}

  // `readings` is empty, and is there to be filled. Throws BadText.
  virtual Word word_of(pugi::xml_node segment, Words& words, std::vector<Reading>& readings) const = 0;
  // Gives the batcher an arc for each of a sentence's segments, if its links make a tree. Both are start
  // tags.
  virtual void add_arcs(std::span<const std::string_view> /*segments*/,
                        std::span<const std::string_view> /*links*/, Batcher& /*batcher*/) const {}
  [[nodiscard]] const XmlSyntax& syntax() const { return syntax_; }

  [[nodiscard]] bool is_terse() const override { return false; }
  // Another XML format yields to this one.
  [[nodiscard]] Recognition insist(const Head& head, const Recognition& found) const override;
  [[nodiscard]] size_t last_cut(std::string_view text) const final;
  [[nodiscard]] std::optional<std::string_view> last_document(std::string_view text) const final;
  // A file that is one document needs no name but its own.
  [[nodiscard]] std::string document_name(std::string_view start, const proto::Layout& layout,
                                          uint64_t line) const override;
  void read_text(std::string_view text, Batcher& batcher) const final;

 protected:
  // A recognition of this format, with the head's root element.
  [[nodiscard]] Recognition fits(const Head& head, Fit fit) const;

 private:
  XmlSyntax syntax_;
};

// The name of a head's first element; empty if it is no XML.
std::string_view root_of(const Head& head);
// The first start tag with that name in a head that is XML.
std::optional<XmlTag> first_tag(const Head& head, std::string_view name);

}  // namespace ramka
