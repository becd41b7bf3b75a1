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
  explicit PoliqarpReader(const std::string& dictionaries);
  void read(const proto::Piece& piece, std::string_view records, Sink& sink) const;

  // Its ids are not checked.
  [[nodiscard]] Segment segment_at(std::string_view records, size_t index) const {
    if (version_ == 1) {
      constexpr uint32_t id_mask = (1U << 21U) - 1;
      const auto record = load<uint64_t>(records, index);
      return {static_cast<uint32_t>(record >> 1U) & id_mask, (record & 1U) == 0,
              static_cast<uint32_t>(record >> 22U) & id_mask};
    }
    const auto form = load<uint32_t>(records, index * 3);
    return {form >> 1U, (form & 1U) == 0, load<uint32_t>(records, index * 3 + 1)};
  }
  [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }

 private:
  uint32_t version_ = 1;
  Vocabulary vocabulary_;
};

}  // namespace ramka
