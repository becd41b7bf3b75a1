#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "corpus/formats/formats.h"

namespace ramka {

struct Candidate {
  enum class Kind { file, stream, closed_folder };
  std::string path;  // absolute, but "-" for standard input
  Kind kind = Kind::file;
  bool named = false;                       // on the command line, and so expected to be a corpus
  const FileSetFormat* file_set = nullptr;  // if it is the main file of several
};

// The absolute paths that the CORPUS arguments name. Throws if one names nothing.
std::vector<std::string> resolve_arguments(const std::vector<std::string>& arguments);
// The files that the CORPUS arguments stand for, each once, in order of path.
std::vector<Candidate> find_files(const std::vector<std::string>& arguments, const std::stop_token& stop);

}  // namespace ramka
