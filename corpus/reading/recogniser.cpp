#include "corpus/reading/recogniser.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>

#include "corpus/reading/diagnosis.h"
#include "corpus/reading/suitability.h"
#include "input/packing/archive.h"
#include "polish/spelling.h"
#include "tally/coverage/problems.h"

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

struct Trial : Sink {
  void take(const Batch& batch) override {
    sentences += batch.sentences.size();
    suitability.add(batch);
  }
  void leave_out(const proto::Fault& fault) override { add_problem(problems, fault); }
  size_t sentences = 0;
  Problems problems;
  Suitability suitability;
};

}  // namespace

std::string canonical_encoding(std::string_view name) {
  const std::string lower = to_lower(trim(name));
  return lower == "utf-8" || lower == "utf8" ? "" : lower;
}

Recogniser::Recogniser(proto::Settings settings, bool trees)
    : settings_(std::move(settings)), reader_(trees) {
  for (const auto& format : all_formats()) format->check(settings_);
  try {
    const Decoder decoder(settings_.encoding());
  } catch (const BadText& error) {
    throw UsageError("{}", describe(error.fault()));
  }
}

void Recogniser::choose_encoding(Recognition& found, std::string_view head) const {
  if (head.starts_with(byte_order_mark)) return;
  const std::string declared = declared_encoding(head);
  const std::string encoding = declared.empty() ? settings_.encoding() : declared;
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
void Recogniser::try_reading(Recognition& found, const Head& head) {
  proto::Piece piece;
  *piece.mutable_layout() = found.layout;
  if (!head.whole) piece.set_fault(proto::CUT_OFF);
  Trial trial;
  reader_.read(piece, head.text, trial);
  found.objection = trial.suitability.objection(head);
  for (const proto::Problem& problem : trial.problems) {
    const proto::Cause cause = problem.cause();
    const bool untagged = cause == proto::UNTAGGED && trial.sentences == 0 &&
                          (head.whole || !format_of(found.layout).may_begin_untagged());
    const bool general = untagged || cause == proto::UNKNOWN_TAGS || cause == proto::NO_TREE ||
                         cause == proto::NO_LEMMA || cause == proto::NOT_UTF8 ||
                         cause == proto::NOT_IN_ENCODING;
    if (!general || problem.count() <= trial.sentences) continue;
    found.objection =
        fault_of(cause, problem.places(0).detail(), {problem.terms().begin(), problem.terms().end()});
    found.objection->set_line(problem.places(0).line());
  }
}

Recognition Recogniser::best_fit(const Head& head) const {
  Recognition best;
  best.layout.set_archive(is_archive(head.text));
  if (best.layout.archive()) return best;
  if (const auto cause = foreign_bytes_in(head.text)) return {.objection = fault_of(*cause)};
  for (const auto& format : all_formats()) {
    Recognition found = format->recognise(head);
    if (found.fit > best.fit || (found.fit == best.fit && found.head_wanted)) best = std::move(found);
  }
  const Format* named = find_format(settings_.format());
  if (named != nullptr && named->name() != best.layout.format()) best = named->insist(head, best);
  if (best.fit != Fit::none) return best;
  constexpr size_t longest_preamble = 256U << 10U;
  return {.objection = diagnose(head), .head_wanted = best.head_wanted.value_or(longest_preamble)};
}

Recognition Recogniser::recognise(UnpackedStream& stream, std::string& head, bool thorough) {
  constexpr size_t longest_head = 16U << 20U;
  bool whole = !stream.append_to(head, thorough ? 64U << 10U : 4U << 10U);
  Recognition found = best_fit({head, whole, settings_});
  while (!whole && head.size() < std::min(found.head_wanted.value_or(0), longest_head)) {
    whole = !stream.append_to(head, head.size() * 7);
    found = best_fit({head, whole, settings_});
  }
  // It may have been a corpus.
  if (found.fit == Fit::none && found.objection && whole && stream.cut_off())
    found.objection = fault_of(proto::CUT_OFF);
  // Columns are advised only if the head can be read with them; otherwise what stops that is named.
  std::optional<proto::Fault> advice;
  if (found.objection && found.objection->cause() == proto::OTHER_COLUMNS) std::swap(advice, found.objection);
  if (found.fit != Fit::none && !found.objection) choose_encoding(found, head);
  if (found.fit != Fit::none && !found.objection && (thorough || format_of(found.layout).is_terse()))
    try_reading(found, {head, whole, settings_});
  if (!found.objection) found.objection = advice;
  found.layout.set_packed(stream.packed());
  return found;
}

}  // namespace ramka
