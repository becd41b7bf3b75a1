#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "corpus/tags/tag.h"
#include "runtime/containers/interner.h"
#include "runtime/containers/key_table.h"

namespace ramka {

// Strings numbered from 0, in one buffer.
class StringList {
 public:
  uint32_t add(std::string_view text) {
    bytes_ += text;
    ends_.push_back(bytes_.size());
    return ends_.size() - 2;
  }
  std::string_view operator[](uint32_t id) const {
    return {bytes_.data() + ends_[id], ends_[id + 1] - ends_[id]};
  }
  [[nodiscard]] uint32_t size() const { return ends_.size() - 1; }
  [[nodiscard]] size_t bytes() const { return bytes_.size(); }

 private:
  std::string bytes_;
  std::vector<uint32_t> ends_{0};
};

// These count from 0 within one vocabulary.
enum class FormId : uint32_t {};
enum class LemmaId : uint32_t {};
enum class TagId : uint32_t {};
enum class SetId : uint32_t {};         // of a segment's readings
enum class AnnotationId : uint32_t {};  // of a dependency relation or a UPOS

// The lemma of a word that its tagger did not know.
inline constexpr std::string_view no_lemma = "_";

struct Reading {
  LemmaId lemma;
  TagId tag;
};

// A polynomial hash of a form's letters. That of a sentence follows from those of its forms, and so does not
// depend on how it was cut into segments.
struct FormPrint {
  uint32_t hash = 0;
  uint32_t scale = 1;  // what appending the form multiplies an earlier hash by
};

// The forms and reading sets that segments refer to by number, so that work on a set is done once.
class Vocabulary {
 public:
  Vocabulary();

  // Texts must be valid UTF-8. A lemma loses its Morfeusz homonym mark, as in "mieć:v1".
  FormId add_form(std::string_view text);
  LemmaId add_lemma(std::string_view text);
  TagId add_tag(const Tag& tag);
  TagId add_polish_tag(std::string_view text);
  SetId add_set(std::span<const Reading> readings);
  AnnotationId add_annotation(std::string_view text) { return annotations_.id_of(std::string(text)); }

  [[nodiscard]] std::string_view form(FormId id) const { return forms_[number_of(id)]; }
  [[nodiscard]] std::string_view lemma(LemmaId id) const { return lemmas_[number_of(id)]; }
  [[nodiscard]] const Tag& tag(TagId id) const { return tags_[id]; }
  [[nodiscard]] const std::string& annotation(AnnotationId id) const { return annotations_[id]; }
  [[nodiscard]] std::span<const Reading> set(SetId id) const {
    return {readings_.data() + set_ends_[number_of(id)], readings_.data() + set_ends_[number_of(id) + 1]};
  }
  // These are the same in every vocabulary and on every machine.
  [[nodiscard]] FormPrint form_print(FormId id) const { return form_prints_[number_of(id)]; }
  [[nodiscard]] uint32_t set_print(SetId id) const { return set_prints_[number_of(id)]; }

  [[nodiscard]] uint32_t form_count() const { return forms_.size(); }
  [[nodiscard]] uint32_t set_count() const { return set_ends_.size() - 1; }
  [[nodiscard]] size_t bytes() const {
    return forms_.bytes() + lemmas_.bytes() + readings_.size() * sizeof(Reading);
  }
  // Differs between any two vocabularies of a process: caches of ids are keyed by it.
  [[nodiscard]] uint64_t identity() const { return identity_; }

 private:
  uint64_t identity_;
  StringList forms_;
  StringList lemmas_;
  Interner<Tag, TagId> tags_;
  KeyTable<TagId> polish_tags_;
  Interner<std::string, AnnotationId> annotations_;
  std::vector<Reading> readings_;
  std::vector<uint32_t> set_ends_{0};
  std::vector<FormPrint> form_prints_;
  std::vector<uint64_t> tag_prints_;
  std::vector<uint32_t> set_prints_;
};

}  // namespace ramka
