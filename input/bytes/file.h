#pragma once

#include <filesystem>
#include <stop_token>
#include <utility>

#include "input/bytes/stream.h"
#include "runtime/errors/error.h"

namespace ramka {

// The file that makes a folder a store, and no part of any corpus.
inline constexpr std::string_view store_marker = "ramka-store";

// A path cannot be opened or looked at.
class PathError : public Error {
 public:
  PathError(const std::filesystem::path& path, std::error_code code)
      : Error("{}: {}; check the path and its permissions", path.string(), code.message()), code_(code) {}
  [[nodiscard]] std::error_code code() const { return code_; }

 private:
  std::error_code code_;
};

// An open file descriptor, or -1.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  // Throws PathError.
  static Descriptor open(const std::filesystem::path& path, int flags, unsigned mode = 0666);
  [[nodiscard]] int number() const { return number_; }

 private:
  int number_;
};

// A file, a pipe or, for the path "-", standard input. Reading throws once `stop` is requested.
class FileStream : public Stream {
 public:
  explicit FileStream(std::filesystem::path path, std::stop_token stop = {});
  size_t read(std::span<char> buffer) override;
  void seek(uint64_t offset);

 private:
  std::filesystem::path path_;
  std::stop_token stop_;
  Descriptor descriptor_;
  bool may_block_;
};

struct FileStamp {
  uint64_t size = 0;
  int64_t modified = 0;
  bool operator==(const FileStamp&) const = default;
};

FileStamp stamp_of(const std::filesystem::path& path);
std::string read_file(const std::filesystem::path& path);
// Both throw Interruption; `path` is for its message.
void write_all(const Descriptor& file, std::string_view bytes, const std::filesystem::path& path);
void write_synced(const Descriptor& file, std::string_view bytes, const std::filesystem::path& path);
// Readers, a crash and a full disk find or leave either the old content or the new. The file keeps its
// permissions and any link to it. A device or a pipe, such as /dev/stdout, is just written to.
void replace_file(const std::filesystem::path& path, std::string_view bytes);
// Throws unless so many more descriptors can be opened.
void check_spare_descriptors(size_t count);
// The text of the current errno.
std::string system_message();

}  // namespace ramka
