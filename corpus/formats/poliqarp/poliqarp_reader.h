#pragma once

#include "corpus/formats/poliqarp/records.h"
#include "corpus/sentences/sentence.h"
#include "proto/messages.pb.h"

namespace ramka {

// The items of one of Poliqarp's dictionaries, by id. An offset points into the image, just past the 32-bit
// length of its item. Both throw Corrupt.
std::vector<std::string_view> dictionary_items(const proto::PoliqarpDictionaries::Dictionary& dictionary);
std::vector<std::string_view> dictionary_strings(const proto::PoliqarpDictionaries::Dictionary& dictionary);

// Reads the segment table of a binary corpus. Its dictionaries become the vocabulary, ids and all.
class PoliqarpReader {
 public:
  // Takes a serialised PoliqarpDictionaries. Throws Corrupt.
  explicit PoliqarpReader(std::string dictionaries);
  void read(const proto::Piece& piece, std::string_view records, Sink& sink) const;

  [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }

 private:
  // Fills `segments` from the records that begin at `first`, and tells whether all their ids are in the
  // dictionaries.
  bool decode(std::string_view records, size_t first, std::span<Segment> segments) const;

  uint32_t version_ = 1;
  Vocabulary vocabulary_;
};

}  // namespace ramka
