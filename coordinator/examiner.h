#pragma once

#include "coordinator/finder.h"
#include "coordinator/pipe.h"
#include "coordinator/text_sample.h"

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
      : recogniser_(settings, trees),
        sampler_(recogniser_.reader(), unfinished),
        trees_(trees),
        stop_(std::move(stop)) {}
  Examiner(const Examiner&) = delete;
  Examiner& operator=(const Examiner&) = delete;

  Examination examine(const Candidate& candidate, const Depth& depth);
  proto::File examine(const std::string& path, Pipe& pipe);

 private:
  void examine_file(const Candidate& candidate);
  void examine_members(bool named);
  void examine_binary(proto::File& file);
  Recognition recognise_and_hash(Stream& stored, proto::File& file, bool named);
  void keep(TextSample sample, const proto::File& file);

  Recogniser recogniser_;
  TextSampler sampler_;
  bool trees_;
  std::stop_token stop_;

  Depth depth_;
  Examination found_;
};

// A binary corpus has one stamp for all its files.
FileStamp current_stamp(const std::string& path, bool binary_corpus);
inline FileStamp recorded_stamp(const proto::File& file) { return {file.size(), file.modified()}; }

}  // namespace ramka
