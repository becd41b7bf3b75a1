#include "corpus/xml/xml_format.h"

#include <absl/strings/ascii.h>

#include "corpus/text/given_name.h"
#include "corpus/xml/xml_reader.h"

namespace ramka {
namespace {

constexpr auto npos = std::string_view::npos;

// For a text with no sentence end tag: after any other boundary that follows segments, or at the limit.
size_t cut_by_counting(const XmlSyntax& syntax, std::string_view text) {
  size_t cut = 0;
  size_t segments = 0;
  for (Markup markup(text); const auto tag = markup.next();) {
    if (tag->malformed) continue;
    if (syntax.is_boundary(tag->name)) {
      if (tag->closing && segments > 0) cut = tag->end;
      segments = 0;
    } else if (!tag->closing && syntax.is_segment(tag->name) && segments++ == sentence_limit) {
      cut = tag->begin;
      segments = 1;
    }
  }
  return cut;
}

size_t cut_after_sentence(const XmlSyntax& syntax, std::string_view text) {
  Markup markup(text);
  for (size_t at = text.size(); at > 0 && (at = text.rfind("</", at - 1)) != npos;) {
    const XmlTag tag = tag_at(text, at);
    // A header has paragraphs too, and must stay in one piece.
    if (tag.malformed || !syntax.is_boundary(tag.name) || tag.name == syntax.paragraph) continue;
    const auto opaque = markup.opaque_at(at);
    if (!opaque) return tag.end;
    at = *opaque;
  }
  return cut_by_counting(syntax, text);
}

}  // namespace

std::string_view root_of(const Head& head) {
  if (!bare(head.text).starts_with('<')) return {};
  for (Markup markup(head.text); const auto tag = markup.next();) {
    if (!tag->closing && !tag->malformed) return tag->name;
  }
  return {};
}

std::optional<XmlTag> first_tag(const Head& head, std::string_view name) {
  if (root_of(head).empty() || !contains(head.text, "<" + std::string(name))) return std::nullopt;
  for (Markup markup(head.text); auto tag = markup.next();) {
    if (!tag->closing && !tag->malformed && tag->name == name) return tag;
  }
  return std::nullopt;
}

Recognition XmlFormat::fits(const Head& head, Fit fit) const {
  Recognition found = Format::fits(fit);
  found.layout.set_root(std::string(root_of(head)));
  return found;
}

Recognition XmlFormat::insist(const Head& head, const Recognition& found) const {
  return found.fit > Fit::by_default && !root_of(head).empty() ? fits(head, found.fit) : found;
}

size_t XmlFormat::last_cut(std::string_view text) const {
  text = text.substr(0, text.rfind('<'));  // what begins there may not be whole
  const size_t cut = cut_after_sentence(syntax_, text);
  // Leaving a tag after the cut lets the file's last piece tell whether the file is whole.
  return cut == 0 || Markup(text.substr(cut)).next() ? cut
                                                     : cut_after_sentence(syntax_, text.substr(0, cut - 1));
}

std::optional<std::string_view> XmlFormat::last_document(std::string_view text) const {
  const std::string_view name = syntax_.document;
  // A capital is far rarer than '<'.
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

std::string XmlFormat::document_name(std::string_view start, const proto::Layout& layout,
                                     uint64_t line) const {
  const std::string name = name_in_tag(start, layout.encoding());
  return name.empty() && layout.root() != syntax_.document ? fmt::format("line {}", line) : name;
}

void XmlFormat::read_text(std::string_view text, Batcher& batcher) const { read_xml(*this, text, batcher); }

}  // namespace ramka
