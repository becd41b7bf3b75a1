#pragma once

// Finds the segments and sentence ends of the XML formats without building a tree, so that a file can be cut
// anywhere between sentences. What is inside a segment is left to the XML library.

#include <optional>
#include <string_view>

#include "proto/manifest.pb.h"

namespace ramka {

struct XmlTag {
  std::string_view name;
  size_t begin = 0;
  size_t end = 0;
  size_t text_before = 0;  // bytes of character data since the last tag, if any is not white space
  bool closing = false;
  bool empty = false;  // as in <ns/>
  bool malformed = false;
};

// The tags of a text in order, past comments, CDATA, declarations and processing instructions.
class Markup {
 public:
  explicit Markup(std::string_view text) : text_(text) {}
  std::optional<XmlTag> next();
  // Where the element that `start` opens ends; nothing if another of its name opens first, or it never does.
  std::optional<size_t> element_end(const XmlTag& start);
  void seek(size_t position) { position_ = position; }
  // If `position` is inside a comment or the like, where that begins. Asking in ascending order is fast.
  std::optional<size_t> opaque_at(size_t position);

 private:
  [[nodiscard]] size_t opaque_end(size_t begin) const;

  std::string_view text_;
  size_t position_ = 0;
  size_t asked_ = 0;
  size_t opaque_begin_ = 0;  // the first such stretch that ends after `asked_`
  size_t opaque_end_ = 0;
  size_t exclamation_ = 0;  // the next "<!" and "<?"
  size_t question_ = 0;
};

bool is_xml(proto::Format format);
bool is_segment_element(proto::Format format, std::string_view name);
// Its start and end tags both end a sentence.
bool is_boundary_element(proto::Format format, std::string_view name);
// Its start tag begins a document.
bool is_document_element(proto::Format format, std::string_view name);

// The last such start tag.
std::optional<std::string_view> last_document_tag(proto::Format format, std::string_view text);
// The last place in `text` where cutting changes no sentence, or 0. The text begins at such a place.
size_t last_xml_cut(proto::Format format, std::string_view text);

}  // namespace ramka
