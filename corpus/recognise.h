#pragma once

#include <string>

#include "corpus/format_guess.h"
#include "corpus/reader.h"
#include "input/unpacked_stream.h"

namespace ramka {

// Tells from a file's head its format and its encoding, and whether it can be read at all.
class Recogniser {
 public:
  // Throws UsageError if the settings' columns or encoding are invalid.
  Recogniser(const proto::Settings& settings, bool trees);
  // What it reads stays in `head`. It tries reading sentences from any line format, and from XML if
  // `thorough`.
  Recognition recognise(UnpackedStream& stream, std::string& head, bool thorough);
  // With the words of the heads that it has read.
  Reader& reader() { return reader_; }

 private:
  void choose_encoding(Recognition& found, std::string_view head) const;
  void try_reading(Recognition& found, std::string_view head, bool whole);

  std::string encoding_;
  proto::Layout asked_;
  Reader reader_;
};

// As in --input-format.
std::string format_name(proto::Format format);
// Lower case, and empty for UTF-8.
std::string canonical_encoding(std::string_view name);

}  // namespace ramka
