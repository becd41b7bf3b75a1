#include "corpus/markup.h"

#include <absl/strings/ascii.h>

#include "corpus/sentence.h"
#include "input/text.h"

namespace ramka {
namespace {

constexpr auto npos = std::string_view::npos;

bool ends_name(char c) { return c == '>' || c == '/' || c == '<' || absl::ascii_isspace(c); }

std::string_view document_element(proto::Format format) {
  if (format == proto::XCES) return "cesAna";
  return format == proto::CCL ? "chunkList" : "TEI";
}

// The '<' of the first "<" + mark at or after `from`.
size_t find_opener(std::string_view text, char mark, size_t from) {
  size_t at = text.find(mark, from + 1);
  while (at != npos && text[at - 1] != '<') at = text.find(mark, at + 1);
  return at == npos ? npos : at - 1;
}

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

// For a text with no sentence end tag: after any other boundary that follows segments, or at the limit.
size_t cut_by_counting(proto::Format format, std::string_view text) {
  size_t cut = 0;
  size_t segments = 0;
  for (Markup markup(text); const auto tag = markup.next();) {
    if (tag->malformed) continue;
    if (is_boundary_element(format, tag->name)) {
      if (tag->closing && segments > 0) cut = tag->end;
      segments = 0;
    } else if (!tag->closing && is_segment_element(format, tag->name) && segments++ == sentence_limit) {
      cut = tag->begin;
      segments = 1;
    }
  }
  return cut;
}

size_t cut_after_sentence(proto::Format format, std::string_view text) {
  Markup markup(text);
  for (size_t at = text.size(); at > 0 && (at = text.rfind("</", at - 1)) != npos;) {
    const XmlTag tag = tag_at(text, at);
    // A TEI header has paragraphs too, and must stay in one piece.
    if (tag.malformed || !is_boundary_element(format, tag.name) || tag.name == "p") continue;
    const auto opaque = markup.opaque_at(at);
    if (!opaque) return tag.end;
    at = *opaque;
  }
  return cut_by_counting(format, text);
}

}  // namespace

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

bool is_xml(proto::Format format) {
  return format == proto::XCES || format == proto::CCL || format == proto::NKJP || format == proto::TEI;
}

bool is_segment_element(proto::Format format, std::string_view name) {
  if (format == proto::TEI) return name == "w" || name == "pc";
  return name == (format == proto::NKJP ? std::string_view("seg") : "tok");
}

bool is_boundary_element(proto::Format format, std::string_view name) {
  if (format == proto::TEI) return name == "s" || name == "p";
  return format == proto::NKJP ? name == "s" : name == "chunk" || name == "sentence";
}

bool is_document_element(proto::Format format, std::string_view name) {
  return name == document_element(format);
}

std::optional<std::string_view> last_document_tag(proto::Format format, std::string_view text) {
  const std::string_view name = document_element(format);
  // Each of these names has a capital, which is far rarer than '<'.
  const size_t capital = std::ranges::find_if(name, absl::ascii_isupper) - name.begin();
  std::optional<std::string_view> last;
  Markup markup(text);
  for (size_t at = capital + 1; (at = text.find(name[capital], at)) != npos; ++at) {
    const size_t begin = at - capital - 1;
    if (text[begin] != '<') continue;
    const XmlTag tag = tag_at(text, begin);
    if (tag.name == name && !tag.closing && !tag.malformed && !markup.opaque_at(begin))
      last = text.substr(begin, tag.end - begin);
  }
  return last;
}

size_t last_xml_cut(proto::Format format, std::string_view text) {
  text = text.substr(0, text.rfind('<'));  // what begins there may not be whole
  const size_t cut = cut_after_sentence(format, text);
  // Leaving a tag after the cut lets the file's last piece tell whether the file is whole.
  return cut == 0 || Markup(text.substr(cut)).next() ? cut
                                                     : cut_after_sentence(format, text.substr(0, cut - 1));
}

}  // namespace ramka
