#pragma once

#include <filesystem>
#include <optional>

#include "input/bytes/file.h"

namespace ramka {

// What a store's folder holds, beside its marker. docs/store.md describes each.
inline constexpr std::string_view query_socket = "query.sock";
inline constexpr std::string_view lexicon_file = "lexicon.tsv";
inline constexpr std::string_view counts_folder = "rocksdb";
inline constexpr std::string_view recount_folder = "rocksdb.recount";
inline constexpr std::string_view successor_folder = "rocksdb.next";

class Damaged : public Error {
 public:
  Damaged(const std::filesystem::path& folder, std::string_view sign)
      : Error("{}: the store is damaged ({}); restore it, or count anew with `ramka run --fresh`",
              folder.string(), sign) {}
};

// Throws if the format is that of a newer ramka.
void check_known_format(const std::filesystem::path& folder, int format);
// Throws unless the folder has the marker of a store that this ramka can read; Damaged if that is cut short.
void check_marker(const std::filesystem::path& folder);
// Whether writing to the path would harm some store.
bool belongs_to_a_store(const std::filesystem::path& path);

// Makes the one writer of a store known for as long as it lives.
class WriterLock {
 public:
  // Makes the store if the folder is new or empty. Throws if it is no store, or has another writer, or,
  // unless it is to be counted `fresh`, a damaged marker.
  WriterLock(const std::filesystem::path& folder, bool fresh);
  // Call before the first change. It gives the marker today's format, and tells readers to start again.
  void announce() const;

 private:
  std::filesystem::path path_;
  Descriptor folder_;  // locked against other writers
  Descriptor marker_;  // locked for readers to see
};

// Readers take no lock, so that none can hold a writer up. They make sure instead that this is the same
// before and after they open the database. It is empty while the store has a writer.
std::optional<FileStamp> resting_stamp(const std::filesystem::path& folder);

// Lets just those users ask at the writer's socket who could read the store themselves.
void share_query_socket(const std::filesystem::path& folder);

}  // namespace ramka
