#pragma once

#include <bit>
#include <cstring>

#include "corpus/sentence.h"
#include "proto/messages.pb.h"

namespace ramka {

static_assert(std::endian::native == std::endian::little, "Poliqarp's files are read as they lie");

// The index-th value of an array of bytes.
template <typename Value>
Value load(std::string_view bytes, size_t index) {
  Value value;
  std::memcpy(&value, bytes.data() + index * sizeof value, sizeof value);
  return value;
}

// The items of one of Poliqarp's dictionaries, by id. Throws Corrupt.
std::vector<std::string_view> dictionary_items(const proto::PoliqarpDictionaries::Dictionary& dictionary);
std::vector<std::string_view> dictionary_strings(const proto::PoliqarpDictionaries::Dictionary& dictionary);

inline size_t record_size(uint32_t version) { return version == 1 ? 8 : 12; }

// Reads the segment table of a binary corpus. Its dictionaries become the vocabulary, ids and all.
class PoliqarpReader {
 public:
  // Takes a serialised PoliqarpDictionaries. Throws Corrupt.
  explicit PoliqarpReader(std::string dictionaries);
  void read(const proto::Piece& piece, std::string_view records, Sink& sink) const;

  // It is not checked.
  [[nodiscard]] uint32_t set_at(std::string_view records, size_t index) const {
    return fields_at(version_, records, index).second;
  }
  [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }

 private:
  // A record's form, above a bit for the space before it, and its reading set.
  static std::pair<uint32_t, uint32_t> fields_at(uint32_t version, std::string_view records, size_t index) {
    if (version != 1) return {load<uint32_t>(records, index * 3), load<uint32_t>(records, index * 3 + 1)};
    const auto record = load<uint64_t>(records, index);
    return {record & 0x3FFFFFU, (record >> 22U) & 0x1FFFFFU};
  }
  // Whether all their ids are in the dictionaries.
  bool decode(std::string_view records, size_t first, std::span<Segment> segments) const;

  uint32_t version_ = 1;
  Vocabulary vocabulary_;
};

}  // namespace ramka
