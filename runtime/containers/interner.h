#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <deque>
#include <type_traits>

namespace ramka {

// Gives the number behind an id that has a type of its own, for use as an index or as part of a key.
template <typename Id>
requires std::is_enum_v<Id>
constexpr uint32_t number_of(Id id) {
  static_assert(sizeof(Id) <= sizeof(uint32_t));
  return static_cast<uint32_t>(id);
}

// Numbers distinct values from 0, in order of first appearance. References to them stay valid. With an enum
// as its `Id`, the ids of one interner cannot be taken for those of another.
template <typename Value, typename Id = uint32_t>
class Interner {
 public:
  Id id_of(const Value& value) {
    if (const auto known = ids_.find(Key{&value}); known != ids_.end()) return known->second;
    values_.push_back(value);
    return ids_[Key{&values_.back()}] = static_cast<Id>(values_.size() - 1);
  }
  const Value& operator[](Id id) const { return values_[static_cast<uint32_t>(id)]; }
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
  absl::flat_hash_map<Key, Id> ids_;
};

}  // namespace ramka
