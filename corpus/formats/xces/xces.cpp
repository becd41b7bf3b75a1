// XCES, as in the IPI PAN Corpus's morph.xml, and CCL, which differs from it in having `sentence`.

#include "corpus/xml/xml_words.h"

namespace ramka {
namespace {

constexpr XmlSyntax syntax_with(std::string_view document) {
  return {.segment = "tok",
          .sentence = "chunk",
          .document = document,
          .other_sentence = "sentence",
          .glue = "ns",
          .phrase = "syntok"};
}

class Toks : public XmlFormat {
 public:
  using XmlFormat::XmlFormat;

  Word word_of(pugi::xml_node token, Words& words, std::vector<Reading>& readings) const override {
    // Spejd and Pantera reject readings. Of the rest, those that a tagger chose come first.
    const auto rank = [](pugi::xml_node lex) {
      return (lex.attribute("disamb_sh").as_bool(true) ? 2 : 0) + (lex.attribute("disamb").as_bool() ? 1 : 0);
    };
    int best = 0;
    for (const auto lex : token.children("lex")) best = std::max(best, rank(lex));
    const std::string form = text_of(token.child("orth"));
    for (const auto lex : token.children("lex")) {
      if (rank(lex) == best)
        add_reading(readings, words, form, text_of(lex.child("base")), text_of(lex.child("ctag")));
    }
    return words.add(form, readings);
  }
};

class Xces : public Toks {
 public:
  Xces() : Toks("xces", "XCES", syntax_with("cesAna")) {}

  [[nodiscard]] Recognition recognise(const Head& head) const override {
    const bool is_ours = first_tag(head, "tok") || root_of(head) == "cesAna" || root_of(head) == "chunkList";
    return is_ours ? fits(head, Fit::likely) : Recognition();
  }
};

class Ccl : public Toks {
 public:
  Ccl() : Toks("ccl", "CCL", syntax_with("chunkList")) {}

  [[nodiscard]] Recognition recognise(const Head& head) const override {
    const auto segment = first_tag(head, "tok");
    const auto sentence = segment ? first_tag(head, "sentence") : std::nullopt;
    return sentence && sentence->begin < segment->begin ? fits(head, Fit::sure) : Recognition();
  }
};

}  // namespace

void add_xces_formats(Formats& formats) {
  formats.push_back(std::make_unique<Xces>());
  formats.push_back(std::make_unique<Ccl>());
}

}  // namespace ramka
