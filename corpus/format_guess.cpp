#include "corpus/format_guess.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "corpus/lines.h"
#include "corpus/markup.h"
#include "corpus/tag.h"
#include "input/archive.h"
#include "input/codec.h"
#include "input/fault.h"
#include "input/text.h"

namespace ramka {
namespace {

using namespace std::string_view_literals;
constexpr auto npos = std::string_view::npos;

bool contains(std::string_view text, std::string_view part) { return text.find(part) != npos; }

Recognition found_as(proto::Format format, std::optional<proto::Cause> objection = {}) {
  Recognition found;
  if (objection) found.objection = fault_of(*objection);
  found.layout.set_format(format);
  return found;
}

std::optional<Recognition> as_binary(std::string_view head) {
  if (is_archive(head)) return found_as(proto::ARCHIVE);
  if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF") || head.starts_with("<\0?\0"sv)) {
    return found_as(proto::VERTICAL, proto::UTF16);
  }
  constexpr std::array other_packings{"7z\xBC\xAF"sv, "Rar!\x1A"sv, "\x04\x22\x4D\x18"sv, "LZIP\1"sv,
                                      "\x1F\x9D"sv};
  if (codec_for(head) ||
      std::ranges::any_of(other_packings, [&](auto magic) { return head.starts_with(magic); }))
    return found_as(proto::NO_CORPUS, proto::OTHER_PACKING);
  if (head.starts_with("version https://git-lfs.")) return found_as(proto::NO_CORPUS, proto::LFS_POINTER);
  // One stray NUL in a text costs no more than its sentence.
  const auto zeros = std::ranges::count(head.substr(0, 512), '\0');
  if (zeros == 0 || (zeros == 1 && is_utf8(head.substr(0, head.find('\0'))))) return std::nullopt;
  const bool all_zeros = zeros == std::ssize(head.substr(0, 512));
  return found_as(proto::NO_CORPUS, all_zeros ? proto::ZEROS : proto::BINARY_FILE);
}

// A TEI file stays NO_CORPUS with its root set until a segment shows, perhaps after a long header.
std::optional<Recognition> as_xml(std::string_view head) {
  if (!bare(head).starts_with('<')) return std::nullopt;
  Recognition found = found_as(proto::NO_CORPUS);
  bool sentences = false;
  for (Markup markup(head); const auto tag = markup.next();) {
    if (tag->closing || tag->malformed) continue;
    if (found.layout.root().empty()) found.layout.set_root(std::string(tag->name));
    const auto text = head.substr(tag->begin, tag->end - tag->begin);
    sentences = sentences || tag->name == "sentence";
    if (tag->name == "tok") found.layout.set_format(sentences ? proto::CCL : proto::XCES);
    if (tag->name == "w") found.layout.set_format(proto::TEI);
    if (tag->name == "fs" && (contains(text, "\"morph\"") || contains(text, "'morph'")))
      found.layout.set_format(proto::NKJP);
    if (found.layout.format() != proto::NO_CORPUS) return found;
    if (tag->name == "fs") break;  // another layer of NKJP
  }
  if (found.layout.root() == "cesAna" || found.layout.root() == "chunkList")
    found.layout.set_format(proto::XCES);
  return found;
}

struct LineCensus {
  size_t segments = 0;
  size_t conllu = 0;
  size_t tabbed = 0;
  size_t other_separator = 0;  // lines with a Polish tag after a space, a comma or a semicolon
  size_t blanks = 0;
  size_t opened = 0;
  size_t closed = 0;
  size_t nouns = 0;
  size_t nouns_with_case = 0;
  std::map<size_t, size_t> polish_tags;  // by column
  std::string_view first;

  explicit LineCensus(std::string_view head) {
    for (constexpr size_t enough = 1000; !head.empty() && segments < enough;) {
      const auto line = bare(take_line(head));
      const LineKind kind = classify(proto::VERTICAL, line);
      blanks += kind == LineKind::blank ? 1 : 0;
      opened += kind == LineKind::sentence_start ? 1 : 0;
      closed += kind == LineKind::boundary && to_lower(line).starts_with("</s") ? 1 : 0;
      if (kind == LineKind::segment && !line.starts_with("# ")) count(line);
    }
  }

  void count(std::string_view line) {
    if (segments++ == 0) first = line;
    const auto columns = split(line, '\t');
    tabbed += columns.size() >= 2 ? 1 : 0;
    if (columns.size() == 10 && std::isdigit(static_cast<uint8_t>(line.front())) != 0) {
      ++conllu;
      nouns += columns[3] == "NOUN" ? 1 : 0;
      nouns_with_case += columns[3] == "NOUN" && contains(columns[5], "Case=") ? 1 : 0;
    } else if (segments <= sampled) {
      for (size_t i = 0; i < columns.size(); ++i) polish_tags[i] += polish_tag(columns[i]).any() ? 1 : 0;
      if (columns.size() == 1 && has_tag_after_other_separator(line)) ++other_separator;
    }
  }

  static bool has_tag_after_other_separator(std::string_view line) {
    return std::ranges::any_of(" ,;"sv, [&](char separator) {
      const auto fields = split(line, separator);
      return fields.size() >= 3 &&
             std::ranges::any_of(fields, [](auto field) { return polish_tag(field).any(); });
    });
  }

  [[nodiscard]] bool mostly_in_sample(size_t count) const {
    return count > 0 && count * 2 >= std::min(segments, sampled);
  }

  [[nodiscard]] std::optional<size_t> tag_column(size_t expected) const {
    if (polish_tags.contains(expected) && mostly_in_sample(polish_tags.at(expected))) return expected;
    const auto best =
        std::ranges::max_element(polish_tags, {}, [](const auto& column) { return column.second; });
    return best != polish_tags.end() && mostly_in_sample(best->second) ? std::optional(best->first)
                                                                       : std::nullopt;
  }

  static constexpr size_t sampled = 24;
};

std::string columns_advice(size_t tag_column) {
  if (tag_column < 2) return tag_column == 0 ? "tag,form,lemma" : "form,tag,lemma";
  return fmt::format("form,lemma,{}tag", fmt::join(std::vector<std::string_view>(tag_column - 2, "_,"), ""));
}

Recognition as_lines(std::string_view head, const proto::Layout& asked) {
  const LineCensus census(head);
  Recognition found = found_as(proto::NO_CORPUS);
  const auto tag_column = census.tag_column(asked.tag_column());
  if (asked.format() == proto::CONLLU ||
      (asked.format() != proto::VERTICAL && census.conllu > 0 && census.conllu * 2 >= census.segments)) {
    found = found_as(proto::CONLLU);
    found.layout.set_caseless(census.nouns > 0 && census.nouns_with_case == 0);
  } else if (asked.format() == proto::VERTICAL || tag_column ||
             ((census.opened > 0 || census.blanks > 2) && census.tabbed * 2 > census.segments)) {
    found.layout = asked;
    found.layout.set_format(proto::VERTICAL);
    if (census.closed > 0 || census.opened < 2) found.layout.set_root("s");
    if (tag_column && *tag_column != asked.tag_column()) {
      found.objection = fault_of(proto::TAGS_IN_OTHER_COLUMN, {},
                                 {std::to_string(*tag_column + 1), std::to_string(asked.tag_column() + 1),
                                  columns_advice(*tag_column)});
    }
  } else if (census.mostly_in_sample(census.other_separator)) {
    found = found_as(proto::VERTICAL, proto::NOT_TABS);
  } else if (census.segments > 0 && census.tabbed * 2 > census.segments) {
    found.objection = fault_of(proto::OTHER_TABLE, excerpt(census.first));
  } else {
    found.objection = fault_of(census.segments == 0 ? proto::NO_SEGMENTS : proto::PLAIN_TEXT);
  }
  return found;
}

}  // namespace

Recognition guess_format(std::string_view head, bool whole, const proto::Layout& asked) {
  if (auto binary = as_binary(head)) return *binary;
  const proto::Format named = asked.format();
  auto xml = named == proto::VERTICAL || named == proto::CONLLU ? std::nullopt : as_xml(head);
  if (xml && is_xml(named) && is_xml(xml->layout.format())) xml->layout.set_format(named);
  if (xml && xml->layout.format() != proto::NO_CORPUS) return *xml;
  if (!contains(head, "\n") && contains(head, "\t") && contains(trim(head), "\r"))
    return found_as(proto::VERTICAL, proto::CR_LINE_ENDS);
  Recognition lines = as_lines(whole ? head : head.substr(0, head.rfind('\n') + 1), asked);
  if (!xml || lines.layout.format() != proto::NO_CORPUS) return lines;
  xml->objection = fault_of(proto::OTHER_XML, {}, {excerpt(xml->layout.root())});
  return *xml;
}

}  // namespace ramka
