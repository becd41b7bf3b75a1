#pragma once

#include <filesystem>
#include <stop_token>
#include <utility>

#include "input/stream.h"

namespace ramka {

// The file that makes a folder a store, and no part of any corpus.
inline constexpr std::string_view store_marker = "ramka-store";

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

  // Throws an Error that names the path.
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
// Writes all of `bytes` and syncs them.
void write_synced(const Descriptor& file, std::string_view bytes, const std::filesystem::path& path);
// Readers, and a crash, leave either the old content or the new.
void replace_file(const std::filesystem::path& path, std::string_view bytes);
// The text of the current errno.
std::string system_message();

}  // namespace ramka
