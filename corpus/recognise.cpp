#include "corpus/recognise.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>

#include "corpus/batcher.h"
#include "corpus/lines.h"
#include "corpus/markup.h"
#include "tally/problems.h"

namespace ramka {
namespace {

std::string declared_encoding(std::string_view head) {
  head = bare(head);
  if (!head.starts_with("<?xml")) return {};
  pugi::xml_document document;
  const auto declaration = head.substr(0, head.find('>') + 1);
  document.load_buffer(declaration.data(), declaration.size(), pugi::parse_declaration, pugi::encoding_utf8);
  return canonical_encoding(document.first_child().attribute("encoding").value());
}

// Windows-1250 would show its commonest letters, ą and ś, as ± and ¶.
bool seems_latin2(std::string_view text) {
  const auto is_telling = [](char first, char second) {
    return first >= 'a' && first <= 'z' && (second == '\xB1' || second == '\xB6');
  };
  return text.find_first_of("\xB9\x9C") == std::string_view::npos &&
         std::ranges::adjacent_find(text, is_telling) != text.end();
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
  void leave_out(const proto::Fault& fault) override { add_problem(problems, fault); }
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
    : encoding_(settings.encoding()), asked_(parse_columns(settings.columns())), reader_(trees) {
  asked_.set_format(settings.format());
  try {
    const Decoder decoder(settings.encoding());
  } catch (const BadText& error) {
    throw UsageError("{}", describe(error.fault()));
  }
}

void Recogniser::choose_encoding(Recognition& found, std::string_view head) const {
  if (head.starts_with(byte_order_mark)) return;
  const std::string declared = declared_encoding(head);
  const std::string encoding = declared.empty() ? encoding_ : declared;
  if (encoding.empty()) return;
  try {
    const Decoder decoder(encoding);
  } catch (const BadText& error) {
    found.objection = error.fault();
    return;
  }
  // A one-byte encoding takes any bytes, so UTF-8 would silently turn into other letters.
  const auto text = head.substr(0, head.find_last_of("\n>") + 1);
  if (!is_ascii(text) && is_utf8(text)) {
    if (declared.empty() && bare(head).starts_with("<?xml")) return;
    found.objection =
        fault_of(declared.empty() ? proto::UTF8_UNDER_OPTION : proto::UTF8_UNDER_DECLARATION, {}, {encoding});
  }
  if (encoding.ends_with("1250") && seems_latin2(text)) {
    found.objection = fault_of(
        declared.empty() ? proto::LATIN2_UNDER_OPTION : proto::LATIN2_UNDER_DECLARATION, {}, {encoding});
  }
  found.layout.set_encoding(encoding);
}

// Objects if most of the head fails for a cause that will hold for the whole file.
void Recogniser::try_reading(Recognition& found, std::string_view head, bool whole) {
  proto::Piece piece;
  *piece.mutable_layout() = found.layout;
  if (!whole) piece.set_fault(proto::CUT_OFF);
  Trial trial;
  reader_.read(piece, head, trial);
  for (const proto::Problem& problem : trial.problems) {
    const proto::Cause cause = problem.cause();
    const bool untagged =
        cause == proto::UNTAGGED && trial.sentences == 0 && (whole || found.layout.format() != proto::TEI);
    const bool general = untagged || cause == proto::UNKNOWN_TAGS || cause == proto::NO_TREE ||
                         cause == proto::NO_LEMMA || cause == proto::NOT_UTF8 ||
                         cause == proto::NOT_IN_ENCODING;
    if (!general || problem.count() <= trial.sentences) continue;
    found.objection =
        fault_of(cause, problem.places(0).detail(), {problem.terms().begin(), problem.terms().end()});
    found.objection->set_line(problem.places(0).line());
  }
}

Recognition Recogniser::recognise(UnpackedStream& stream, std::string& head, bool thorough) {
  constexpr size_t longest_head = 16U << 20U;
  bool whole = !stream.append_to(head, thorough ? 64U << 10U : 4U << 10U);
  Recognition found = guess_format(head, whole, asked_);
  const auto undecided = [&] {
    // It takes more than a few sentences to tell whether a language's nouns have case.
    if (found.layout.caseless()) return head.size() < (32U << 10U);
    if (found.layout.format() == proto::CONLLU)
      return head.find("\tNOUN\t") == std::string::npos && head.size() < (32U << 10U);
    if (found.layout.format() != proto::NO_CORPUS) return false;
    const bool tei = found.layout.root().starts_with("TEI") || found.layout.root() == "teiCorpus";
    return tei ? head.find("<fs") == std::string::npos : head.size() < (256U << 10U);
  };
  while (!whole && head.size() < longest_head && undecided()) {
    whole = !stream.append_to(head, head.size() * 7);
    found = guess_format(head, whole, asked_);
  }
  const proto::Format format = found.layout.format();
  if (format == proto::NO_CORPUS && whole && stream.cut_off()) {
    found.layout.set_format(proto::VERTICAL);  // it may have been a corpus, so it is not just passed over
    found.objection = fault_of(proto::CUT_OFF);
  }
  if (format != proto::NO_CORPUS && format != proto::ARCHIVE && !found.objection) {
    choose_encoding(found, head);
    if (!found.objection && (thorough || !is_xml(format))) try_reading(found, head, whole);
  }
  found.layout.set_packed(stream.packed());
  return found;
}

}  // namespace ramka
