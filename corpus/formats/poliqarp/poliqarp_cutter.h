#pragma once

#include "corpus/format/format.h"
#include "corpus/formats/poliqarp/poliqarp_files.h"
#include "corpus/formats/poliqarp/poliqarp_reader.h"
#include "corpus/formats/poliqarp/range_table.h"

namespace ramka {

// Throws unless the tables of a binary corpus fit each other and its tags are known.
void check_poliqarp(const PoliqarpFiles& files);

// Cuts a binary corpus into pieces at sentence ends, and tells each piece its sentences and documents.
// Positions are the numbers of segments.
class PoliqarpCutter : public Cutter {
 public:
  explicit PoliqarpCutter(const PoliqarpFiles& files);
  void next(proto::Piece& piece, Range gap, size_t size, std::string& payload) override;
  // Its dictionaries.
  [[nodiscard]] std::string blob() const override;

 private:
  size_t punctuated_length(std::string_view records, size_t limit);
  [[nodiscard]] std::string name_of(const RangeTable::Row& document) const;

  PoliqarpFiles files_;
  FileStream table_;
  uint64_t segments_;
  double weight_of_segment_;  // its share of all the corpus's bytes
  RangeTable documents_;
  RangeTable sentences_;
  std::string metadata_;
  proto::PoliqarpDictionaries::Dictionary metadata_dictionary_;
  std::vector<std::string_view> metadata_values_;

  // Loaded only where sentence ranges are lacking.
  enum class Punctuation : uint8_t { word, abbreviation, final_mark };
  std::optional<PoliqarpReader> reader_;
  std::vector<Punctuation> punctuation_;  // by reading set
};

}  // namespace ramka
