#pragma once

#include <unordered_map>

#include "coordinator/survey/survey.h"

namespace ramka {

// What is counted of each file, by hash.
using Coverage = std::unordered_map<std::string, Ranges>;

// The files whose pieces get a chunk each, because they have made workers fail: by hash, how many times
// smaller than usual those are to be.
using Suspects = std::map<std::string, size_t>;

struct PlannedChunk {
  proto::Chunk chunk;
  std::string bytes;
  std::vector<std::pair<std::string, std::string>> blobs;  // by hash: those that it is the first to need
};

// Compressed data of the file with this hash failed its check.
struct CorruptFile : Corrupt {
  CorruptFile(std::string hash, const char* reason) : Corrupt("{}", reason), file(std::move(hash)) {}
  std::string file;
};

// Cuts what a store lacks into chunks. It keeps none of them: what gets lost is cut again in a later pass.
class Planner {
 public:
  using Emit = std::function<void(PlannedChunk)>;

  Planner(Survey& survey, size_t chunk_size) : survey_(survey), chunk_size_(chunk_size) {}

  // One pass over the files. A pass over a pipe pauses when too much of it is uncounted.
  void plan(const Coverage& coverage, const Suspects& suspects, const Emit& emit,
            const std::stop_token& stop);

 private:
  void plan_file(const proto::File& file, const Ranges& counted, const std::stop_token& stop);
  void plan_stored(const proto::File& file, Stream& stored, const Ranges& counted,
                   const std::stop_token& stop);
  [[nodiscard]] bool travels_whole(const proto::File& file) const;
  std::string blob_of(const proto::File& file, const Cutter& cutter);
  void plan_pipe(const proto::File& file, const Ranges& counted, const std::stop_token& stop);
  [[nodiscard]] size_t piece_size(const proto::File& file) const;
  void make_room(const proto::File& file, size_t size);
  // The piece's bytes are the last `size` of the open chunk.
  void add(const proto::File& file, proto::Piece piece, size_t size);
  void flush();

  struct OpenArchive;

  Survey& survey_;
  size_t chunk_size_;
  std::map<std::string, std::string> blobs_;  // by file: the hash of its blob, if it has one

  const Emit* emit_ = nullptr;
  const Suspects* suspects_ = nullptr;
  PlannedChunk open_;
  std::shared_ptr<OpenArchive> archive_;
};

}  // namespace ramka
