#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <deque>

namespace ramka {

// Numbers distinct values from 0, in order of first appearance. References to them stay valid.
template <typename Value>
class Interner {
 public:
  uint32_t id_of(const Value& value) {
    if (const auto known = ids_.find(Key{&value}); known != ids_.end()) return known->second;
    values_.push_back(value);
    return ids_[Key{&values_.back()}] = values_.size() - 1;
  }
  const Value& operator[](uint32_t id) const { return values_[id]; }
  [[nodiscard]] uint32_t size() const { return values_.size(); }

  Interner() = default;
  Interner(Interner&&) noexcept = default;
  Interner& operator=(Interner&&) noexcept = default;

 private:
  struct Key {
    const Value* value;
    bool operator==(const Key& other) const { return *value == *other.value; }
    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, const Key& key) {
      return Hash::combine(std::move(hash), *key.value);
    }
  };
  std::deque<Value> values_;
  absl::flat_hash_map<Key, uint32_t> ids_;
};

}  // namespace ramka
