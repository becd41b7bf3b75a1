#include "corpus/xml/xml_reader.h"

#include "corpus/xml/xml_words.h"

namespace ramka {
namespace {

class XmlReader {
 public:
  XmlReader(const XmlFormat& format, std::string_view text, Batcher& batcher)
      : text_(text),
        batcher_(batcher),
        format_(format),
        syntax_(format.syntax()),
        markup_(text),
        parser_(format, batcher.words()) {}

  void read() {
    bool root_closed = false;
    while (const auto tag = markup_.next()) {
      take_text_before(*tag);
      if (tag->malformed) {
        reject(proto::MALFORMED_XML, *tag);
      } else if (syntax_.is_segment(tag->name)) {
        take_segment(*tag);
      } else {
        take_structure(*tag);
      }
      root_closed = (tag->closing || tag->empty) && !tag->malformed && tag->name == batcher_.layout().root();
    }
    batcher_.finish(batcher_.ends_file() && !root_closed);
  }

 private:
  struct Element {
    std::string_view bytes;
    Words::Key key{};
  };

  [[nodiscard]] std::string_view text_of(const XmlTag& tag) const {
    return text_.substr(tag.begin, tag.end - tag.begin);
  }

  void reject(proto::Cause cause, const XmlTag& tag) {
    batcher_.reject(BadText(cause), text_.data() + tag.begin);
  }

  void take_text_before(const XmlTag& tag) {
    if (tag.text_before == 0) return;
    if (tag.text_before > text_limit) reject(proto::LONG_TEXT, tag);
    if (syntax_.paragraph.empty() && phrases_ == 0 && (in_sentence_ || segments_ > 0)) {
      reject(proto::STRAY_TEXT, tag);
    }
    paragraph_has_text_ = true;
  }

  // Its bytes are empty if it is not closed.
  Element element_at(const XmlTag& tag) {
    const auto end = markup_.element_end(tag);
    const auto bytes = end ? text_.substr(tag.begin, *end - tag.begin) : std::string_view();
    return {bytes, batcher_.words().key_of(bytes)};
  }

  void take_segment(const XmlTag& tag) {
    if (tag.closing) {
      if (!syntax_.segments_nest || --wrappers_ < 0) reject(proto::MALFORMED_XML, tag);
      return;
    }
    if (segments_ == sentence_limit) end_sentence();
    ++segments_;
    paragraph_ = nullptr;
    const Element found = ahead_.bytes.data() == &text_[tag.begin] ? ahead_ : element_at(tag);
    const std::string_view element = found.bytes;
    if (element.empty()) return take_unclosed(tag);
    const size_t end = tag.begin + element.size();
    // Finding the next segment now gives this one's lookup the time to arrive from memory.
    markup_.seek(end);
    const auto next = markup_.next();
    if (next && next->name == tag.name && !next->closing && !next->malformed) ahead_ = element_at(*next);
    markup_.seek(tag.end);
    try {
      if (element.size() > text_limit) throw BadText(proto::LONG_TEXT);
      const Word word =
          batcher_.words().find(found.key, element, [&](auto decoded) { return parser_.parse(decoded); });
      batcher_.add(word, std::exchange(glue_, false), element);
      if (reads_links_) segment_tags_.push_back(text_of(tag));
      markup_.seek(end);
    } catch (const BadText& fault) {
      // An end tag in a later sentence does not count, since that may lie in another piece.
      if (holds_boundary(element)) return take_unclosed(tag);
      batcher_.reject(fault, element.data());
    }
  }

  void take_unclosed(const XmlTag& tag) {
    if (!syntax_.segments_nest) return reject(proto::MALFORMED_XML, tag);
    ++wrappers_;
  }

  [[nodiscard]] bool holds_boundary(std::string_view element) const {
    for (Markup markup(element); const auto tag = markup.next();) {
      if (!tag->malformed && syntax_.is_boundary(tag->name)) return true;
    }
    return false;
  }

  void take_structure(const XmlTag& tag) {
    const char* place = text_.data() + tag.begin;
    if (!tag.closing && tag.name == syntax_.document) {
      batcher_.start_document(format_.document_name(text_of(tag), batcher_.layout(), batcher_.line_of(place)),
                              place);
    }
    if (tag.name == syntax_.glue) glue_ = true;
    if (tag.name == syntax_.phrase && !tag.empty) phrases_ = std::max(0, phrases_ + (tag.closing ? -1 : 1));
    if (reads_links_ && tag.name == syntax_.link && !tag.closing) link_tags_.push_back(text_of(tag));
    if (tag.name == syntax_.header) in_header_ = !tag.closing && !tag.empty;
    if (!tag.empty) depth_ = std::max(0, depth_ + (tag.closing ? -1 : 1));
    too_deep_ = too_deep_ || depth_ > nesting_limit;
    if (!syntax_.is_boundary(tag.name)) return;

    if (tag.name != syntax_.paragraph || segments_ > 0) in_header_ = false;  // a piece may end here
    if (tag.closing && paragraph_ != nullptr && paragraph_has_text_)
      batcher_.report(BadText(proto::UNTAGGED), paragraph_);
    paragraph_ = !syntax_.paragraph.empty() && !tag.closing && !tag.empty && !in_header_ ? place : nullptr;
    paragraph_has_text_ = false;
    if (wrappers_ > 0) reject(proto::MALFORMED_XML, tag);
    if (too_deep_ && (tag.closing || segments_ > 0)) reject(proto::DEEP_XML, tag);
    const int depth = depth_;
    end_sentence();
    in_sentence_ = !tag.closing && !tag.empty;
    if (in_sentence_) depth_ = depth;
  }

  // Forgets all that a piece beginning here would not know.
  void end_sentence() {
    if (!link_tags_.empty()) format_.add_arcs(segment_tags_, link_tags_, batcher_);
    batcher_.end_sentence();
    segment_tags_.clear();
    link_tags_.clear();
    segments_ = 0;
    depth_ = wrappers_ = phrases_ = 0;
    too_deep_ = in_sentence_ = false;
  }

  std::string_view text_;
  Batcher& batcher_;
  const XmlFormat& format_;
  const XmlSyntax syntax_;
  Markup markup_;
  XmlWordParser parser_;
  Element ahead_;
  const bool reads_links_ = batcher_.wants_trees() && !syntax_.link.empty();
  std::vector<std::string_view> segment_tags_;  // of the open sentence
  std::vector<std::string_view> link_tags_;

  size_t segments_ = 0;
  int depth_ = 0;
  int wrappers_ = 0;
  int phrases_ = 0;
  bool too_deep_ = false;
  bool glue_ = false;
  bool in_sentence_ = false;
  bool in_header_ = false;
  const char* paragraph_ = nullptr;  // an open paragraph or sentence with no segment yet
  bool paragraph_has_text_ = false;
};

}  // namespace

void read_xml(const XmlFormat& format, std::string_view text, Batcher& batcher) {
  XmlReader(format, text, batcher).read();
}

}  // namespace ramka
