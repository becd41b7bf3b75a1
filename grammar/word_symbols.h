#pragma once

#include "corpus/sentence.h"
#include "grammar/symbol.h"

namespace ramka {

// The lemma of a reading set that comes `rank`-th in bytewise order; empty if it has no readings.
std::string_view lemma_by_rank(const Vocabulary& vocabulary, uint32_t set, uint32_t rank);

// Turns a batch's segments into the items that the first stage reads, working on each reading set once.
class WordSymbols {
 public:
  WordSymbols(const Grammar& grammar, const Facts& needed, Interner<Symbol>& symbols);

  // In text order; or, for a grammar of trees, each head followed by its children, and each of those by its
  // own.
  void lay_out(const Batch& batch, Items& items);
  // For a set of the last batch: 1 + the index of its first head class, or 0.
  [[nodiscard]] uint8_t class_of(uint32_t set) const { return known_[set].head_class; }

 private:
  struct Known {
    uint32_t symbol : 24;  // 0, the edge, until it is worked out
    uint32_t head_class : 8;
  };
  enum class Depth : uint8_t { head, child, grandchild };

  uint32_t symbol_of(uint32_t set) {
    if (known_[set].symbol == 0) [[unlikely]] {
      known_[set] = work_out(set);
    }
    return known_[set].symbol;
  }
  Known work_out(uint32_t set);
  Known from_readings(const std::vector<std::array<uint32_t, 3>>& readings);
  uint32_t lemma_kind(std::string_view lemma);
  void lay_out_tree(const Batch& batch, uint16_t number, Items& items);
  uint32_t node_symbol(const Batch& batch, size_t segment, Depth depth, bool fixed);

  const Grammar& grammar_;
  Facts needed_;
  Interner<Symbol>& symbols_;
  Interner<Facts> lemma_kinds_;
  absl::flat_hash_map<std::string, uint32_t> listed_lemmas_;

  const Vocabulary* vocabulary_ = nullptr;  // the rest is forgotten with it
  uint64_t identity_ = 0;
  HugeVector<Known> known_;
  std::vector<std::array<uint32_t, 3>> readings_;  // lemma rank, lemma kind, tag
  absl::flat_hash_map<std::vector<std::array<uint32_t, 3>>, Known> by_readings_;
  absl::flat_hash_map<std::array<uint32_t, 4>, uint32_t> nodes_;
};

}  // namespace ramka
