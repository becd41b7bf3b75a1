#pragma once

#include <bit>
#include <cstdint>
#include <utility>

#include "runtime/containers/huge_pages.h"

namespace ramka {

// A map from non-zero 64-bit keys to small values, for the loops that run once per segment. Unlike a general
// hash map, it finds most keys with one load from one cache line, which the caller can prefetch.
template <typename Value>
class KeyTable {
 public:
  struct Cell {
    uint64_t key = 0;
    Value value{};
  };

  // `make` gives the value of a new key, and must not use this table. The reference lasts until the next
  // call.
  template <typename Make>
  [[gnu::always_inline]] Value& get(uint64_t key, Make make) {
    Cell& cell = cells_[home(key)];
    if (cell.key == key) [[likely]] {
      return cell.value;
    }
    return probe(key, make);
  }
  Value& operator[](uint64_t key) {
    return get(key, [] { return Value{}; });
  }
  void prefetch(uint64_t key) const { __builtin_prefetch(&cells_[home(key)]); }

  [[nodiscard]] size_t size() const { return size_; }
  // Cells with the key 0 are empty.
  [[nodiscard]] const HugeVector<Cell>& cells() const { return cells_; }
  void clear() {
    cells_.assign(cells_.size(), Cell{});
    size_ = 0;
  }

 private:
  [[nodiscard]] size_t home(uint64_t key) const { return (key * 0x9E3779B97F4A7C15U) >> shift_; }

  Cell& find(uint64_t key) {
    size_t index = home(key);
    while (cells_[index].key != key && cells_[index].key != 0) index = (index + 1) & (cells_.size() - 1);
    return cells_[index];
  }

  template <typename Make>
  [[gnu::noinline]] Value& probe(uint64_t key, Make make) {
    if (Cell& cell = find(key); cell.key == key) {
      // Moving it home keeps the commonest keys there. The other stays within its own run of cells.
      std::swap(cell, cells_[home(key)]);
      return cells_[home(key)].value;
    }
    const Value value = make();
    if (++size_ * 2 > cells_.size()) {
      --shift_;
      for (const Cell& old : std::exchange(cells_, HugeVector<Cell>(cells_.size() * 2))) {
        if (old.key != 0) find(old.key) = old;
      }
    }
    return (find(key) = Cell{key, value}).value;
  }

  static constexpr unsigned initial_bits = 10;
  HugeVector<Cell> cells_ = HugeVector<Cell>(size_t{1} << initial_bits);
  uint64_t shift_ = 64 - initial_bits;
  size_t size_ = 0;
};

}  // namespace ramka
