#pragma once

// The fixed-width records of Poliqarp's files. Version 1 packs its fields into bits, and version 2 gives each
// 32 bits of its own.

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace ramka {

static_assert(std::endian::native == std::endian::little, "Poliqarp's files are read as they lie");

// The index-th value of an array of bytes.
template <typename Value>
Value load(std::string_view bytes, size_t index) {
  Value value;
  std::memcpy(&value, bytes.data() + index * sizeof value, sizeof value);
  return value;
}

constexpr uint32_t bits_of(uint64_t record, unsigned first, unsigned count) {
  return record >> first & ((uint64_t{1} << count) - 1);
}

// One segment of the table. Its ids are not checked.
//
//   version 1, 64 bits:    space before (1) | form (21) | chosen readings (21) | all readings (21)
//   version 2, 3 x 32:     space before (1), form (31) | chosen readings | all readings
struct SegmentRecord {
  bool spaced;
  uint32_t form;
  uint32_t set;
};

inline size_t record_size(uint32_t version) { return version == 1 ? sizeof(uint64_t) : 3 * sizeof(uint32_t); }

inline SegmentRecord segment_record(uint32_t version, std::string_view records, size_t index) {
  if (version == 1) {
    const auto record = load<uint64_t>(records, index);
    return {bits_of(record, 0, 1) == 1, bits_of(record, 1, 21), bits_of(record, 22, 21)};
  }
  const auto first = load<uint32_t>(records, index * 3);
  return {bits_of(first, 0, 1) == 1, bits_of(first, 1, 31), load<uint32_t>(records, index * 3 + 1)};
}

// One reading of a set. Its ids are not checked.
//
//   version 1, 32 bits:    lemma (20) | tag (12)
//   version 2, 2 x 32:     lemma | tag
struct ReadingRecord {
  uint32_t lemma;
  uint32_t tag;
};

inline size_t reading_size(uint32_t version) {
  return version == 1 ? sizeof(uint32_t) : sizeof(ReadingRecord);
}

inline ReadingRecord reading_record(uint32_t version, std::string_view set, size_t index) {
  if (version != 1) return load<ReadingRecord>(set, index);
  const auto record = load<uint32_t>(set, index);
  return {bits_of(record, 0, 20), bits_of(record, 20, 12)};
}

}  // namespace ramka
