#include "corpus/xml/markup.h"

#include <absl/strings/ascii.h>

#include <utility>

namespace ramka {
namespace {

constexpr auto npos = std::string_view::npos;

bool ends_name(char c) { return c == '>' || c == '/' || c == '<' || absl::ascii_isspace(c); }

// The '<' of the first "<" + mark at or after `from`.
size_t find_opener(std::string_view text, char mark, size_t from) {
  size_t at = text.find(mark, from + 1);
  while (at != npos && text[at - 1] != '<') at = text.find(mark, at + 1);
  return at == npos ? npos : at - 1;
}

}  // namespace

XmlTag tag_at(std::string_view text, size_t begin) {
  XmlTag tag{.begin = begin};
  size_t at = begin + 1;
  tag.closing = at < text.size() && text[at] == '/';
  const size_t name = at += tag.closing ? 1 : 0;
  while (at < text.size() && !ends_name(text[at])) ++at;
  tag.name = text.substr(name, at - name);
  for (char quote = 0; at < text.size() && text[at] != '<' && (quote != 0 || text[at] != '>'); ++at) {
    if (text[at] == quote) {
      quote = 0;
    } else if (quote == 0 && (text[at] == '"' || text[at] == '\'')) {
      quote = text[at];
    }
  }
  const bool closed = at < text.size() && text[at] == '>';
  tag.malformed = !closed || tag.name.empty();
  tag.empty = closed && text[at - 1] == '/' && !tag.closing;
  tag.end = closed ? at + 1 : at;
  return tag;
}

size_t Markup::opaque_end(size_t begin) const {
  const auto after = [&](std::string_view closer, size_t from) {
    const size_t at = text_.find(closer, from);
    return at == npos ? text_.size() : at + closer.size();
  };
  const auto rest = text_.substr(begin);
  if (rest.starts_with("<!--")) return after("-->", begin + 4);
  if (rest.starts_with("<![CDATA[")) return after("]]>", begin);
  if (rest.starts_with("<?")) return after("?>", begin + 2);
  const size_t stop = text_.find_first_of("[>", begin);
  return after(">", stop != npos && text_[stop] == '[' ? after("]", stop) : begin);
}

std::optional<size_t> Markup::opaque_at(size_t position) {
  if (position < asked_ && position < opaque_begin_) {
    opaque_begin_ = opaque_end_ = exclamation_ = question_ = 0;
  }
  asked_ = position;
  while (opaque_end_ <= position) {
    if (exclamation_ <= opaque_end_) exclamation_ = find_opener(text_, '!', opaque_end_);
    if (question_ <= opaque_end_) question_ = find_opener(text_, '?', opaque_end_);
    opaque_begin_ = std::min(exclamation_, question_);
    opaque_end_ = opaque_begin_ == npos ? npos : opaque_end(opaque_begin_);
  }
  return opaque_begin_ <= position ? std::optional(opaque_begin_) : std::nullopt;
}

std::optional<XmlTag> Markup::next() {
  size_t text_before = 0;
  while (true) {
    while (position_ < text_.size() && absl::ascii_isspace(text_[position_])) ++position_;
    if (position_ == text_.size()) return std::nullopt;
    if (text_[position_] != '<') {
      const size_t end = std::min(text_.find('<', position_), text_.size());
      text_before += end - std::exchange(position_, end);
    } else if (position_ + 1 < text_.size() && (text_[position_ + 1] == '!' || text_[position_ + 1] == '?')) {
      position_ = opaque_end(position_);
    } else {
      XmlTag tag = tag_at(text_, position_);
      tag.text_before = text_before;
      position_ = tag.end;
      return tag;
    }
  }
}

std::optional<size_t> Markup::element_end(const XmlTag& start) {
  if (start.empty) return start.end;
  const size_t length = start.name.size();
  // The name's last letter is rarer than '<', so far fewer places need a look.
  for (size_t at = start.end + length; (at = text_.find(start.name.back(), at)) != npos; ++at) {
    const size_t name = at + 1 - length;
    const bool closing = text_[name - 1] == '/';
    const size_t begin = name - (closing ? 2 : 1);
    if (begin < start.end || text_[begin] != '<') continue;
    const XmlTag tag = tag_at(text_, begin);
    if (tag.name != start.name || opaque_at(begin)) continue;
    return closing && !tag.malformed ? std::optional(tag.end) : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace ramka
