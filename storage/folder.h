#pragma once

#include <filesystem>
#include <optional>

#include "input/file.h"

namespace ramka {

// Raised with every change to what a store holds; docs/store.md describes it.
inline constexpr int store_format = 1;
inline constexpr std::string_view query_socket = "query.sock";
inline constexpr std::string_view lexicon_file = "lexicon.tsv";

// Shows that a folder is a store of our format, and keeps others out for as long as it lives.
class FolderLock {
 public:
  // Makes the store if the folder is new or empty. Throws if it has another writer; waits for readers.
  static FolderLock for_writing(const std::filesystem::path& folder);
  // Nothing if the store has a writer.
  static std::optional<FolderLock> for_reading(const std::filesystem::path& folder);

 private:
  Descriptor folder_;  // held by the writer, against other writers
  Descriptor marker_;  // held by the writer alone, or shared by readers
};

}  // namespace ramka
