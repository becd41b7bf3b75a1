#include "corpus/vocabulary.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <atomic>

#include "input/hash.h"
#include "input/text.h"

namespace ramka {
namespace {

std::string_view without_homonym_mark(std::string_view lemma) {
  const size_t colon = lemma.find(':');
  if (colon == std::string_view::npos || colon == 0) return lemma;
  const auto mark = lemma.substr(colon + 1);
  const auto in_mark = [](char c) { return absl::ascii_isalnum(c) || c == '~' || c == '.'; };
  const bool is_mark =
      !mark.empty() && absl::ascii_isalpha(mark.front()) && std::ranges::all_of(mark, in_mark);
  return is_mark ? lemma.substr(0, colon) : lemma;
}

uint64_t next_identity() {
  static std::atomic<uint64_t> count;
  return ++count;
}

}  // namespace

Vocabulary::Vocabulary() : identity_(next_identity()) {}

uint32_t Vocabulary::add_form(std::string_view text) {
  constexpr uint32_t base = 0x01000193;  // FNV's prime
  const uint32_t id = forms_.add(tidy(text));
  FormPrint& print = form_prints_.emplace_back();
  for (const uint8_t byte : forms_[id]) {
    if (byte != ' ') print = {print.hash * base + byte, print.scale * base};
  }
  return id;
}

uint32_t Vocabulary::add_tag(const Tag& tag) {
  const uint32_t id = tags_.id_of(tag);
  if (id < tag_prints_.size()) return id;
  uint64_t& print = tag_prints_.emplace_back();
  for (size_t feature = 0; feature < tag.size(); ++feature)
    print += tag[feature] ? hash64(feature_name(feature)) : 0;
  return id;
}

uint32_t Vocabulary::add_lemma(std::string_view text) {
  return lemmas_.add(without_homonym_mark(tidy(text)));
}

uint32_t Vocabulary::add_polish_tag(std::string_view text) {
  return polish_tags_.get(hash64(text) | 1U, [&] { return add_tag(polish_tag(text)); });
}

uint32_t Vocabulary::add_set(std::span<const Reading> readings) {
  readings_.insert(readings_.end(), readings.begin(), readings.end());
  set_ends_.push_back(readings_.size());
  uint32_t& print = set_prints_.emplace_back();
  for (const auto [lemma, tag] : readings) print += hash64(lemmas_[lemma], tag_prints_[tag]);
  return set_ends_.size() - 2;
}

}  // namespace ramka
