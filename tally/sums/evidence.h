#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "proto/counts.pb.h"

namespace ramka {

// Samples keep the items with the smallest hashes, so that the order of merging cannot matter.
inline constexpr size_t examples_kept = 3;
inline constexpr size_t documents_kept = 32;
inline constexpr size_t heads_kept = 64;

// Cuts `examples` down to the best-ranked one of each document, then the best of the rest if documents are
// few. `key` gives an example's pair of rank and document.
template <typename Examples, typename Key>
void keep_best_examples(Examples& examples, Key key) {
  std::ranges::sort(examples, {}, key);
  const auto same_key = [&](const auto& a, const auto& b) { return key(a) == key(b); };
  examples.erase(std::unique(examples.begin(), examples.end(), same_key), examples.end());
  auto rest = examples.begin();
  for (auto example = examples.begin(); example != examples.end(); ++example) {
    const auto same_document = [&](const auto& other) { return key(other).second == key(*example).second; };
    if (std::none_of(examples.begin(), rest, same_document)) std::rotate(rest++, example, example + 1);
  }
  if (examples.size() > examples_kept) examples.erase(examples.begin() + examples_kept, examples.end());
}

void merge(proto::Evidence& into, proto::Evidence&& from);

struct Spread {
  uint64_t documents = 0;
  bool estimated = false;
};

// In how many documents a frame that was seen `k` times occurs.
Spread spread_of(const proto::FrameEvidence& evidence, uint64_t k);

struct HeadWord {
  std::string lemma;
  uint64_t count = 0;  // in the sample
};

// Commonest first.
std::vector<HeadWord> head_words(const proto::SlotEvidence& evidence);

}  // namespace ramka
