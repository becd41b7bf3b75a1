#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace ramka {

// What the first rows of a vertical file show of its columns, which count from 0.
struct ColumnGuess {
  // Of several columns with Polish tags, it prefers the `expected` one.
  ColumnGuess(std::span<const std::string_view> lines, size_t expected);

  std::optional<size_t> tag;    // Polish tags, or else UPOS
  std::optional<size_t> feats;  // with UPOS
  size_t verbs = 0;             // rows whose form is no infinitive, though their lemma should be one
  bool repeats_form = false;    // those rows have their form in the second column of words too
  std::vector<size_t> lemmas;   // the columns in which those have infinitives
  std::vector<size_t> others;   // the other columns of words
  std::vector<size_t> lempos;   // the columns whose words end like "czekać-v"
};

}  // namespace ramka
