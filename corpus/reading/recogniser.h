#pragma once

#include "corpus/reading/reader.h"
#include "input/packing/unpacked_stream.h"

namespace ramka {

// Tells from a file's head its format and its encoding, and whether it can be read at all.
class Recogniser {
 public:
  // Throws UsageError if the settings' columns or encoding are invalid.
  Recogniser(proto::Settings settings, bool trees);
  // What it reads stays in `head`; that is more if it is to be `thorough`.
  Recognition recognise(UnpackedStream& stream, std::string& head, bool thorough);
  // With the words of the heads that it has read.
  Reader& reader() { return reader_; }

 private:
  [[nodiscard]] Recognition best_fit(const Head& head) const;
  void choose_encoding(Recognition& found, std::string_view head) const;
  void try_reading(Recognition& found, const Head& head);

  proto::Settings settings_;
  Reader reader_;
};

// Lower case, and empty for UTF-8.
std::string canonical_encoding(std::string_view name);

}  // namespace ramka
