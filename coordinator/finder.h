#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

namespace ramka {

struct Candidate {
  enum class Kind { file, binary_corpus, stream };
  std::string path;  // absolute, but "-" for standard input
  Kind kind = Kind::file;
  bool named = false;  // on the command line, and so expected to be a corpus
};

// Throws if a CORPUS argument names nothing.
void check_arguments(const std::vector<std::string>& arguments);
// The files that the CORPUS arguments stand for, each once, in order of path.
std::vector<Candidate> find_files(const std::vector<std::string>& arguments, const std::stop_token& stop);

}  // namespace ramka
