#pragma once

#include <algorithm>
#include <string_view>

namespace ramka {

// Which column of a vertical file holds what, counted from 0.
struct VerticalColumns {
  static constexpr size_t most = 32;

  // Takes names as in --columns; none stand for "form,lemma,tag". Throws UsageError.
  explicit VerticalColumns(std::string_view names);
  [[nodiscard]] size_t needed() const { return std::max({form, lemma, tag}) + 1; }

  size_t form;
  size_t lemma;
  size_t tag;
};

}  // namespace ramka
