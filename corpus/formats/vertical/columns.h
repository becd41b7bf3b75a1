#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace ramka {

// Which column of a vertical file holds what, counted from 0.
struct VerticalColumns {
  static constexpr size_t most = 32;

  // Takes names as in --columns; none stand for "form,lemma,tag". Throws UsageError.
  explicit VerticalColumns(std::string_view names);
  [[nodiscard]] size_t needed() const { return std::max({form, lemma, tag, feats.value_or(0)}) + 1; }

  size_t form;
  size_t lemma;
  size_t tag;
  std::optional<size_t> feats;  // UD's, with a UPOS as the tag
  bool is_lempos = false;       // each lemma ends in a hyphen and a letter for its class
};

// TreeTagger's word for a lemma that it does not know.
inline constexpr std::string_view unknown_lemma = "<unknown>";

// "czekać" for Sketch Engine's "czekać-v".
std::string_view lemma_in_lempos(std::string_view lempos);

}  // namespace ramka
