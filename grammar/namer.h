#pragma once

#include "corpus/sentence.h"
#include "grammar/analysis.h"
#include "tally/key_table.h"

namespace ramka {

// Builds the names of verbs, slots and frames, each only once.
class Namer {
 public:
  // A slot's name with {name} or {fixed} still to be filled in, or with nothing.
  struct Template {
    uint32_t id = 0;
    bool complete = false;  // then `id` is the slot's
  };

  Namer(const Grammar& grammar, Names& names) : grammar_(grammar), names_(names) {}
  void start(const Batch& batch);

  Template prepare(std::string text, const Facts& facts);
  uint32_t slot(Template text, Span span, uint32_t lemma) {
    return text.complete ? text.id : filled_in(text.id, span.name, lemma);
  }
  // A slot or a note as a note of a clause that is set aside.
  uint32_t aside(uint32_t prefix, uint32_t slot);
  uint32_t verb(uint16_t segment, uint32_t lemma) {
    uint32_t& known = first_verbs_[batch_->segments[segment].set];
    if (lemma != 0) return verb_of(segment, lemma);
    return (known == 0 ? known = verb_of(segment, 0) + 1 : known) - 1;
  }
  uint32_t joined(uint32_t verb, uint32_t particle);
  uint32_t extended(uint32_t frame, uint32_t slot);
  uint32_t empty() { return names_.frames.id_of(std::string(empty_frame)); }

 private:
  uint32_t verb_of(uint16_t segment, uint32_t lemma);
  uint32_t filled_in(uint32_t text, uint16_t name, uint32_t lemma);
  [[nodiscard]] std::string fixed_words(uint16_t segment) const;

  const Grammar& grammar_;
  Names& names_;
  Interner<std::string> templates_;
  KeyTable<uint32_t> asides_;
  KeyTable<uint32_t> joins_;
  KeyTable<uint32_t> frames_;

  const Batch* batch_ = nullptr;
  uint64_t identity_ = 0;  // of the vocabulary whose sets key these two
  KeyTable<uint32_t> slots_;
  HugeVector<uint32_t> first_verbs_;  // 1 + the verb that a set's first lemma names, or 0
};

}  // namespace ramka
