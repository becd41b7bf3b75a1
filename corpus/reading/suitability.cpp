#include "corpus/reading/suitability.h"

#include "input/text/text.h"
#include "polish/spelling.h"

namespace ramka {
namespace {

// clang-format off
constexpr auto universal_relations = std::to_array<std::string_view>({
    "acl", "advcl", "advmod", "amod", "appos", "aux", "case", "cc", "ccomp", "clf", "compound", "conj", "cop",
    "csubj", "dep", "det", "discourse", "dislocated", "expl", "fixed", "flat", "goeswith", "iobj", "list", "mark",
    "nmod", "nsubj", "nummod", "obj", "obl", "orphan", "parataxis", "punct", "reparandum", "root", "vocative",
    "xcomp", "ROOT"});
// clang-format on

bool is_verb(const Tag& tag) {
  static const Tag verbs = polish_tag("fin") | polish_tag("praet") | polish_tag("inf");
  return (tag & verbs).any();
}

}  // namespace

void Suitability::add(const Batch& batch) {
  const Vocabulary& vocabulary = *batch.vocabulary;
  segments_ += batch.segments.size();
  for (const Segment segment : batch.segments) {
    with_polish_letters_ += has_polish_letter(vocabulary.form(segment.form)) ? 1 : 0;
    for (const auto [lemma, tag] : vocabulary.set(segment.set)) {
      if (!is_verb(vocabulary.tag(tag)) || vocabulary.lemma(lemma) == no_lemma) continue;
      ++verbs_;
      if (ends_like_infinitive(vocabulary.lemma(lemma))) {
        ++polish_verbs_;
      } else if (foreign_verb_.empty()) {
        foreign_verb_ = vocabulary.lemma(lemma);
      }
    }
  }
  for (const Arc arc : batch.arcs) {
    const std::string_view relation = vocabulary.annotation(arc.relation);
    if (std::ranges::count(universal_relations, relation.substr(0, relation.find(':'))) == 0 &&
        foreign_arcs_++ == 0)
      foreign_relation_ = relation;
  }
}

std::optional<proto::Fault> Suitability::objection(const Head& head) const {
  const bool has_polish_tags = contains(head.text, "fin:") || contains(head.text, "praet:");
  // In Polish, nearly every verb's lemma ends alike, and one form in six has such a letter.
  const bool is_foreign =
      !has_polish_tags && polish_verbs_ * 4 < verbs_ && with_polish_letters_ * 50 < segments_;
  const std::string& grammar = head.settings.grammar_name();
  if (is_foreign && (grammar == "polish" || grammar == "paper"))
    return fault_of(proto::NOT_POLISH, excerpt(foreign_verb_));
  // Other schemes share some names with UD, but not those of objects.
  if (grammar == "ud" && foreign_arcs_ * 50 > segments_)
    return fault_of(proto::NOT_UD_RELATIONS, excerpt(foreign_relation_));
  return std::nullopt;
}

}  // namespace ramka
