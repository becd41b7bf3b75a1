#pragma once

// Finds the segments and sentence ends of the XML formats without building a tree, so that a file can be cut
// anywhere between sentences. What is inside a segment is left to the XML library.

#include <optional>
#include <string_view>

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

// The tag whose '<' is at `begin`.
XmlTag tag_at(std::string_view text, size_t begin);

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

}  // namespace ramka
