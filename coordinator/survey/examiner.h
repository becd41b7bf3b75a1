#pragma once

#include "coordinator/survey/finder.h"
#include "coordinator/survey/pipe.h"
#include "coordinator/survey/text_sample.h"

namespace ramka {

// What a look at one candidate gave.
struct Examination {
  std::vector<proto::File> files;  // its record, and for an archive those of its members after it
  std::vector<TextSample> samples;
};

// How many segments to sample of the file with this path and, in an archive, this number; 0 for none.
using Depth = std::function<uint64_t(const proto::File&)>;

// Makes the manifest's record of a file. Throws if the file was named but is no corpus that can be read.
class Examiner {
 public:
  Examiner(const proto::Settings& settings, bool trees, std::span<const proto::Content* const> unfinished,
           std::stop_token stop)
      : recogniser_(settings, trees), unfinished_(unfinished), trees_(trees), stop_(std::move(stop)) {}

  Examination examine(const Candidate& candidate, const Depth& depth);
  proto::File examine(const std::string& path, Pipe& pipe);

 private:
  void examine_file(const Candidate& candidate);
  void examine_members(bool named);
  void examine_set(const FileSetFormat& format, proto::File& file);
  Recognition recognise_and_hash(Stream& stored, proto::File& file, bool named);
  std::optional<TextSample> sample(const proto::File& file, Stream& stored);
  void keep(std::optional<TextSample> sample, const proto::File& file);

  Recogniser recogniser_;
  std::span<const proto::Content* const> unfinished_;
  bool trees_;
  std::stop_token stop_;

  Depth depth_;
  Examination found_;
};

inline bool is_corpus_or_archive(const proto::File& file) {
  return !file.layout().format().empty() || file.layout().archive();
}
// A set of files has one stamp for them all: their total size and latest change.
FileStamp current_stamp(const std::string& path, const FileSetFormat* file_set);
inline FileStamp recorded_stamp(const proto::File& file) { return {file.size(), file.modified()}; }

}  // namespace ramka
