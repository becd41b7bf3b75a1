#pragma once

#include <string>

#include "corpus/reader.h"
#include "input/unpacked_stream.h"

namespace ramka {

struct Recognition {
  proto::Layout layout;
  // For NO_CORPUS: what the file seems to be, and what to do. Otherwise, if set: why it cannot be read.
  std::string objection;
  uint64_t line = 0;
};

// Tells a file's format from its head.
class Recogniser {
 public:
  // Throws UsageError if the settings' columns or encoding are invalid.
  Recogniser(const proto::Settings& settings, bool trees);
  // What it reads stays in `head`. It tries reading sentences from any line format, and from XML if
  // `thorough`.
  Recognition recognise(UnpackedStream& stream, std::string& head, bool thorough);

 private:
  [[nodiscard]] Recognition by_content(std::string_view head, bool whole) const;
  void choose_encoding(Recognition& found, std::string_view head) const;
  void try_reading(Recognition& found, std::string_view head, bool whole);

  proto::Settings settings_;
  proto::Layout columns_;
  Reader reader_;
};

// As in --input-format.
std::string format_name(proto::Format format);
// Lower case, and empty for UTF-8.
std::string canonical_encoding(std::string_view name);

}  // namespace ramka
