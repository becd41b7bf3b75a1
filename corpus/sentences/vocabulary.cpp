#include "corpus/sentences/vocabulary.h"

#include <atomic>

#include "input/text/text.h"
#include "polish/spelling.h"
#include "runtime/containers/hash.h"

namespace ramka {
namespace {

uint64_t next_identity() {
  static std::atomic<uint64_t> count;
  return ++count;
}

}  // namespace

Vocabulary::Vocabulary() : identity_(next_identity()) {}

FormId Vocabulary::add_form(std::string_view text) {
  constexpr uint32_t base = 0x01000193;  // FNV's prime
  const uint32_t id = forms_.add(tidy(text));
  FormPrint& print = form_prints_.emplace_back();
  for (const uint8_t byte : forms_[id]) {
    if (byte != ' ') print = {print.hash * base + byte, print.scale * base};
  }
  return FormId{id};
}

TagId Vocabulary::add_tag(const Tag& tag) {
  const TagId id = tags_.id_of(tag);
  if (number_of(id) < tag_prints_.size()) return id;
  uint64_t& print = tag_prints_.emplace_back();
  for (size_t feature = 0; feature < tag.size(); ++feature)
    print += tag[feature] ? hash64(feature_name(feature)) : 0;
  return id;
}

LemmaId Vocabulary::add_lemma(std::string_view text) {
  return LemmaId{lemmas_.add(without_homonym_mark(tidy(text)))};
}

TagId Vocabulary::add_polish_tag(std::string_view text) {
  return polish_tags_.get(hash64(text) | 1U, [&] { return add_tag(polish_tag(text)); });
}

SetId Vocabulary::add_set(std::span<const Reading> readings) {
  readings_.insert(readings_.end(), readings.begin(), readings.end());
  set_ends_.push_back(readings_.size());
  uint32_t& print = set_prints_.emplace_back();
  for (const auto [lemma, tag] : readings)
    print += hash64(lemmas_[number_of(lemma)], tag_prints_[number_of(tag)]);
  return SetId{set_count() - 1};
}

}  // namespace ramka
