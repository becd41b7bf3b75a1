#pragma once

#include <deque>

#include "corpus/reading/recogniser.h"
#include "input/bytes/file.h"

namespace ramka {

// Input that can be read only once. Its pieces are kept until they are counted, in case a worker loses them.
struct Pipe {
  Pipe(const std::string& path, std::stop_token stop) : file(path, std::move(stop)), unpacked(file) {}

  FileStream file;
  UnpackedStream unpacked;
  std::string head;  // read to tell the format, and then read again
  std::optional<MemoryStream> text;
  std::unique_ptr<Cutter> cutter;
  uint64_t position = 0;  // where the next piece begins
  std::deque<std::pair<proto::Piece, std::string>> kept;
};

}  // namespace ramka
