#pragma once

#include "grammar/analysis.h"
#include "proto/messages.pb.h"
#include "tally/key_table.h"

namespace ramka {

// The counts of the observations since the last tally.
class Sums {
 public:
  explicit Sums(size_t head_classes) : columns_(position_count + head_classes) {}
  void add(const Analysis& analysis);
  // Moves the counts into `tally`.
  void hand_over(const Names& names, proto::Tally& tally);
  [[nodiscard]] size_t size() const { return counts_.size(); }

 private:
  size_t columns_;
  KeyTable<uint64_t> counts_;
  std::vector<uint64_t> keys_;
  std::vector<uint64_t> drops_;  // by reason
};

// The ids of an interner in bytewise order of their names, and the inverse.
struct NameOrder {
  explicit NameOrder(const Interner<std::string>& names);
  std::vector<uint32_t> ids;
  std::vector<uint32_t> ranks;
};

}  // namespace ramka
