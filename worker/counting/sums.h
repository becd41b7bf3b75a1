#pragma once

#include <algorithm>

#include "grammar/engine/analysis.h"
#include "proto/messages.pb.h"
#include "runtime/containers/key_table.h"

namespace ramka {

// Counts the observations, their fillers and the drops since the last tally.
class Sums {
 public:
  explicit Sums(size_t head_classes) : columns_(position_count + head_classes) {}
  void add(const Analysis& analysis);
  // Moves the counts into `tally`. `names` must be those of the parser that gave the analyses.
  void hand_over(const Names& names, proto::Tally& tally);
  // Gives the number of distinct counts that it holds.
  [[nodiscard]] size_t size() const { return counts_.size(); }

 private:
  size_t columns_;
  KeyTable<uint64_t> counts_;
  std::vector<uint64_t> keys_;   // kept only for its memory
  std::vector<uint64_t> drops_;  // by reason
};

// Ranks the names that an interner has now in bytewise order, which is the order of a tally.
template <typename Id>
class NameOrder {
 public:
  explicit NameOrder(const Interner<std::string, Id>& names) : sorted_(names.size()), ranks_(names.size()) {
    for (uint32_t number = 0; number < names.size(); ++number)
      sorted_[number] = {names[Id{number}], Id{number}};
    std::ranges::sort(sorted_);
    for (uint32_t rank = 0; rank < names.size(); ++rank) ranks_[number_of(id_at(rank))] = rank;
  }

  [[nodiscard]] uint32_t rank_of(Id id) const { return ranks_[number_of(id)]; }
  [[nodiscard]] Id id_at(uint32_t rank) const { return sorted_[rank].second; }
  [[nodiscard]] std::string_view name_at(uint32_t rank) const { return sorted_[rank].first; }

 private:
  std::vector<std::pair<std::string_view, Id>> sorted_;
  std::vector<uint32_t> ranks_;  // by id
};

}  // namespace ramka
