#pragma once

#include <optional>

#include "input/bytes/file.h"
#include "tally/coverage/ranges.h"

namespace ramka {

// The ranges of one of Poliqarp's tables, in order, checked as they are read. A missing file has none.
class RangeTable {
 public:
  struct Row {
    uint64_t begin = end_of_file;
    uint64_t end = end_of_file;
    uint32_t metadata_begin = 0;  // documents only
    uint32_t metadata_end = 0;
    uint64_t number = 0;
  };

  // A row is 32-bit numbers: its first segment and the one after its last, and for a document the same of its
  // metadata.
  static constexpr size_t sentence_row = 8;
  static constexpr size_t document_row = 16;

  RangeTable(std::filesystem::path path, size_t row_size, uint64_t segments);
  // The first range that ends after `position`, which must not decrease. It begins at end_of_file if none
  // does.
  const Row& reaching(uint64_t position);
  [[nodiscard]] uint64_t last_end() const { return last_end_; }

 private:
  std::filesystem::path path_;
  size_t row_size_;
  uint64_t segments_;
  std::optional<FileStream> file_;
  std::string buffer_;
  size_t read_ = 0;
  Row row_{0, 0};
  uint64_t last_end_ = 0;
};

}  // namespace ramka
