#pragma once

#include "coordinator/finder.h"
#include "coordinator/pipe.h"

namespace ramka {

// Makes the manifest's record of a file. Throws if the file was named but is no corpus that can be read.
class Examiner {
 public:
  Examiner(const proto::Settings& settings, bool trees, std::stop_token stop)
      : recogniser_(settings, trees), trees_(trees), stop_(std::move(stop)) {}

  // One record, and for an archive those of its members after it.
  std::vector<proto::File> examine(const Candidate& candidate);
  proto::File examine(const std::string& path, Pipe& pipe);

 private:
  void examine_file(const Candidate& candidate, std::vector<proto::File>& files);
  void examine_members(std::vector<proto::File>& files, bool named);
  void examine_binary(proto::File& file) const;
  Recognition recognise_and_hash(Stream& stored, proto::File& file, bool named);

  Recogniser recogniser_;
  bool trees_;
  std::stop_token stop_;
};

// Throws the Error for a file that cannot be read. The line is 0 if none is to blame.
[[noreturn]] void refuse(const std::string& path, uint64_t line, const std::string& cause);

// A binary corpus has one stamp for all its files.
FileStamp current_stamp(const std::string& path, bool binary_corpus);
inline FileStamp recorded_stamp(const proto::File& file) { return {file.size(), file.modified()}; }

}  // namespace ramka
