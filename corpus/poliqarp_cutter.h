#pragma once

#include "corpus/poliqarp_files.h"
#include "corpus/poliqarp_reader.h"
#include "tally/ranges.h"

namespace ramka {

// Throws unless the tables of a binary corpus fit each other and its tags are known.
void check_poliqarp(const PoliqarpFiles& files);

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

// Cuts a binary corpus into pieces at sentence ends, and tells each piece its sentences and documents.
class PoliqarpCutter {
 public:
  explicit PoliqarpCutter(const PoliqarpFiles& files);
  // Describes a piece of about `size` bytes from the start of `gap`, and adds its records to `payload`.
  // Gaps must come in ascending order.
  void next(proto::Piece& piece, Range gap, size_t size, std::string& payload);

 private:
  size_t punctuated_length(std::string_view records, size_t limit);
  [[nodiscard]] std::string name_of(const RangeTable::Row& document) const;

  PoliqarpFiles files_;
  FileStream table_;
  uint64_t segments_;
  RangeTable documents_;
  RangeTable sentences_;
  std::string metadata_;
  proto::PoliqarpDictionaries::Dictionary metadata_dictionary_;
  std::vector<std::string_view> metadata_values_;

  // Loaded only where sentence ranges are lacking.
  enum class Role : uint8_t { word, abbreviation, final_mark };
  std::optional<PoliqarpReader> reader_;
  std::vector<Role> roles_;  // by reading set
};

}  // namespace ramka
