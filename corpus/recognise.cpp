#include "corpus/recognise.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <map>

#include "corpus/batcher.h"
#include "corpus/lines.h"
#include "corpus/markup.h"
#include "input/tar.h"
#include "tally/problems.h"
#include "tally/ranges.h"

namespace ramka {
namespace {

using namespace std::string_view_literals;
constexpr auto npos = std::string_view::npos;

bool contains(std::string_view text, std::string_view part) { return text.find(part) != npos; }

Recognition found_as(proto::Format format, std::string_view objection = {}) {
  Recognition found{.objection = std::string(objection)};
  found.layout.set_format(format);
  return found;
}

std::optional<Recognition> as_binary(std::string_view head) {
  if (is_tar(head)) return found_as(proto::ARCHIVE);
  if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF") || head.starts_with("<\0?\0"sv)) {
    return found_as(proto::VERTICAL, "the text is UTF-16; convert it with `iconv -f UTF-16 -t UTF-8`");
  }
  if (head.starts_with("PK\3\4") || head.starts_with("7z\xBC\xAF") || head.starts_with("Rar!")) {
    return found_as(proto::NO_CORPUS, "seems to be a zip, 7z or rar archive; unpack it, or pack it as tar");
  }
  if (!contains(head.substr(0, 512), "\0"sv)) return std::nullopt;
  return found_as(proto::NO_CORPUS,
                  "seems to be a binary file, not a tagged corpus; give the corpus's own files");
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
  size_t opened = 0;
  size_t closed = 0;
  size_t nouns = 0;
  size_t nouns_with_case = 0;
  std::map<size_t, size_t> polish_tags;  // by column

  explicit LineCensus(std::string_view head) {
    for (constexpr size_t enough = 1000; !head.empty() && segments < enough;) {
      const auto line = bare(take_line(head));
      const LineKind kind = classify(proto::VERTICAL, line);
      opened += kind == LineKind::sentence_start ? 1 : 0;
      closed += kind == LineKind::boundary && to_lower(line).starts_with("</s") ? 1 : 0;
      if (kind == LineKind::segment && !line.starts_with("# ")) count(line);
    }
  }

  void count(std::string_view line) {
    ++segments;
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

  [[nodiscard]] std::optional<size_t> tag_column() const {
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

Recognition as_lines(std::string_view head, const proto::Layout& columns, proto::Format asked) {
  const LineCensus census(head);
  Recognition found{.layout = columns};
  const auto tag_column = census.tag_column();
  if (asked == proto::CONLLU ||
      (asked != proto::VERTICAL && census.conllu > 0 && census.conllu * 2 >= census.segments)) {
    found = found_as(proto::CONLLU);
    found.layout.set_caseless(census.nouns > 0 && census.nouns_with_case == 0);
  } else if (asked == proto::VERTICAL || tag_column ||
             (census.opened > 0 && census.tabbed * 2 > census.segments)) {
    found.layout.set_format(proto::VERTICAL);
    if (census.closed > 0 || census.opened < 2) found.layout.set_root("s");
    if (tag_column && *tag_column != columns.tag_column()) {
      found.objection = fmt::format("the tags are in column {}, not {}; name the columns, as in --columns {}",
                                    *tag_column + 1, columns.tag_column() + 1, columns_advice(*tag_column));
    }
  } else if (census.mostly_in_sample(census.other_separator)) {
    found = found_as(proto::VERTICAL,
                     "the columns are not separated by tabs; save the file as tab-separated text");
  } else if (census.segments > 0 && census.tabbed * 2 > census.segments) {
    found.objection =
        fmt::format("seems to be a table, but {} ({})", unknown_tags_cause, excerpt(take_line(head)));
  } else {
    found.objection = census.segments == 0 ? "holds no segments; check that it was written in full"
                                           : fmt::format("seems to be plain text: {}", untagged_cause);
  }
  return found;
}

std::string declared_encoding(std::string_view head) {
  head = bare(head);
  if (!head.starts_with("<?xml")) return {};
  pugi::xml_document document;
  const auto declaration = head.substr(0, head.find('>') + 1);
  document.load_buffer(declaration.data(), declaration.size(), pugi::parse_declaration, pugi::encoding_utf8);
  return canonical_encoding(document.first_child().attribute("encoding").value());
}

proto::Layout parse_columns(const std::string& text) {
  const std::string lower = text.empty() ? "form,lemma,tag" : to_lower(text);
  auto names = split(lower, ',');
  for (auto& name : names) name = trim(name);
  const auto column = [&](std::string_view name) {
    if (std::ranges::count(names, name) != 1 || names.size() > 32) {
      throw UsageError(
          "--columns must name form, lemma and tag once each, among at most 32, as in form,_,tag,lemma");
    }
    return static_cast<uint32_t>(std::ranges::find(names, name) - names.begin());
  };
  proto::Layout layout;
  layout.set_form_column(column("form"));
  layout.set_lemma_column(column("lemma"));
  layout.set_tag_column(column("tag"));
  return layout;
}

struct Trial : Sink {
  void take(const Batch& batch) override { sentences += batch.sentences.size(); }
  void leave_out(const BadText& fault, uint64_t line) override {
    add_problem(problems, fault.what(), line, fault.detail());
  }
  size_t sentences = 0;
  Problems problems;
};

}  // namespace

std::string format_name(proto::Format format) { return to_lower(proto::Format_Name(format)); }

std::string canonical_encoding(std::string_view name) {
  const std::string lower = to_lower(trim(name));
  return lower == "utf-8" || lower == "utf8" ? "" : lower;
}

Recogniser::Recogniser(const proto::Settings& settings, bool trees)
    : settings_(settings), columns_(parse_columns(settings.columns())), reader_(trees) {
  try {
    const Decoder decoder(settings.encoding());
  } catch (const Error& error) {
    throw UsageError("{}", error.what());
  }
}

Recognition Recogniser::by_content(std::string_view head, bool whole) const {
  if (auto binary = as_binary(head)) return *binary;
  const proto::Format asked = settings_.format();
  auto xml = asked == proto::VERTICAL || asked == proto::CONLLU ? std::nullopt : as_xml(head);
  if (xml && is_xml(asked) && is_xml(xml->layout.format())) xml->layout.set_format(asked);
  if (xml && xml->layout.format() != proto::NO_CORPUS) return *xml;
  Recognition lines = as_lines(whole ? head : head.substr(0, head.rfind('\n') + 1), columns_, asked);
  if (!xml || lines.layout.format() != proto::NO_CORPUS) return lines;
  xml->objection = fmt::format(
      "seems to be XML (<{}>) with no tagged segments; give the corpus's tagged files, or run a tagger",
      excerpt(xml->layout.root()));
  return *xml;
}

void Recogniser::choose_encoding(Recognition& found, std::string_view head) const {
  if (head.starts_with(byte_order_mark)) return;
  const std::string declared = declared_encoding(head);
  const std::string encoding = declared.empty() ? settings_.encoding() : declared;
  if (encoding.empty()) return;
  try {
    const Decoder decoder(encoding);
  } catch (const Error& error) {
    found.objection = error.what();
    return;
  }
  // A one-byte encoding takes any bytes, so UTF-8 would silently turn into other letters.
  const auto text = head.substr(0, head.find_last_of("\n>") + 1);
  if (!is_ascii(text) && is_utf8(text)) {
    if (declared.empty() && bare(head).starts_with("<?xml")) return;
    found.objection = fmt::format("the text is UTF-8, not {}; {}", encoding,
                                  declared.empty() ? "leave out --encoding, or convert all files to one"
                                                   : "correct its XML declaration");
  }
  found.layout.set_encoding(encoding);
}

// Objects if most of the head fails for a cause that will hold for the whole file.
void Recogniser::try_reading(Recognition& found, std::string_view head, bool whole) {
  proto::Piece piece;
  *piece.mutable_layout() = found.layout;
  if (!whole) piece.set_fault("the head ends");
  Trial trial;
  reader_.read(piece, head, trial);
  for (const proto::Problem& problem : trial.problems) {
    const std::string& cause = problem.cause();
    const bool untagged =
        cause == untagged_cause && trial.sentences == 0 && (whole || found.layout.format() != proto::TEI);
    const bool general =
        untagged || cause == unknown_tags_cause || cause == no_tree_cause || contains(cause, "--encoding");
    if (!general || problem.count() <= trial.sentences) continue;
    const auto& place = problem.places(0);
    found.objection = place.detail().empty() ? cause : fmt::format("{} ({})", cause, place.detail());
    found.line = place.line();
  }
}

Recognition Recogniser::recognise(UnpackedStream& stream, std::string& head, bool thorough) {
  constexpr size_t longest_head = 16U << 20U;
  bool whole = !stream.append_to(head, thorough ? 64U << 10U : 4U << 10U);
  Recognition found = by_content(head, whole);
  const auto undecided = [&] {
    if (found.layout.format() != proto::NO_CORPUS)
      return !is_xml(found.layout.format()) && head.size() < (32U << 10U);
    const bool tei = found.layout.root().starts_with("TEI") || found.layout.root() == "teiCorpus";
    return tei ? !contains(head, "<fs") : head.size() < (256U << 10U);
  };
  while (!whole && head.size() < longest_head && undecided()) {
    whole = !stream.append_to(head, head.size() * 7);
    found = by_content(head, whole);
  }
  const proto::Format format = found.layout.format();
  if (format == proto::NO_CORPUS && whole && stream.cut_off())
    return found_as(proto::VERTICAL, cut_off_cause);
  if (format != proto::NO_CORPUS && format != proto::ARCHIVE && found.objection.empty()) {
    choose_encoding(found, head);
    if (found.objection.empty() && (thorough || !is_xml(format))) try_reading(found, head, whole);
  }
  found.layout.set_packed(stream.packed());
  return found;
}

}  // namespace ramka
