#pragma once

#include <variant>

#include "grammar/engine/names.h"
#include "grammar/engine/word_symbols.h"

namespace ramka {

// A template is the text of an action in which {name} or {fixed} is still to be filled in.
enum class TemplateId : uint32_t {};
// The text of an action is a finished name if it does not depend on the item's words, and else a template.
using ActionText = std::variant<SlotNameId, TemplateId>;

// Builds the names of verbs, slots and frames and adds them to a Names. It remembers what it has built, so
// that most clauses are counted without touching a string.
class Namer {
 public:
  Namer(const Grammar& grammar, Names& names, const CacheLimits& limits)
      : grammar_(grammar), names_(names), remembered_ranks_(limits.lemma_ranks) {}

  // Must be called for each batch, before the other functions are given its spans and segments.
  void start(const Batch& batch);

  // Fills in the {case} of an action's text from the facts of a reading.
  ActionText prepare(std::string text, const Facts& facts);
  // Fills in the other fields for the item at `span`, whose name is the lemma of that rank.
  SlotNameId slot(ActionText text, Span span, LemmaRank lemma) {
    if (const auto* finished = std::get_if<SlotNameId>(&text)) return *finished;
    return filled_in(std::get<TemplateId>(text), span, lemma);
  }
  // Gives the note under which a slot is counted in a clause that is set aside, such as "#gerund np(gen)".
  SlotNameId slot_aside(SlotNameId aside, SlotNameId slot);

  static constexpr VerbId nameless{~1U};
  // Gives the verb that a lemma of a segment names, or `nameless`.
  VerbId verb(uint16_t segment, LemmaRank lemma) {
    const SetId set = batch_->segments[segment].set;
    if (lemma != LemmaRank::first) return verb_of(set, lemma);
    VerbId& first = first_verbs_[number_of(set)];
    if (first == unknown_verb) first = verb_of(set, lemma);
    return first;
  }
  // Gives the verb with a word such as "się" added to its name, unless it has that word already.
  VerbId joined(VerbId verb, SlotNameId word);
  // Gives the verb with a particle before its name, as in "anrufen", unless it begins so already.
  VerbId prefixed(VerbId verb, SlotNameId particle);
  // Gives the frame that has one more slot.
  FrameId extended(FrameId frame, SlotNameId slot);

 private:
  static constexpr VerbId unknown_verb{~0U};

  VerbId verb_of(SetId set, LemmaRank lemma);
  SlotNameId filled_in(TemplateId text, Span span, LemmaRank lemma);
  [[nodiscard]] std::string fixed_words(uint16_t segment) const;

  const Grammar& grammar_;
  Names& names_;
  uint32_t remembered_ranks_;
  Interner<std::string, TemplateId> templates_;
  KeyTable<SlotNameId> slots_aside_;
  KeyTable<VerbId> joined_verbs_;
  KeyTable<VerbId> prefixed_verbs_;
  KeyTable<FrameId> extended_frames_;

  const Batch* batch_ = nullptr;
  VocabularyWatch watch_;  // over the next two
  KeyTable<SlotNameId> filled_templates_;
  HugeVector<VerbId> first_verbs_;  // by reading set: the verb that its first lemma names
};

}  // namespace ramka
