#pragma once

// How this folder uses RocksDB. No other includes this header.

#include <rocksdb/db.h>

#include <filesystem>

namespace ramka {

rocksdb::Options rocksdb_options();

inline std::string key_of(char letter, std::string_view name) { return std::string(1, letter).append(name); }

// Throws Damaged or Interruption, about the store in `folder`, unless the status is good.
void check(const rocksdb::Status& status, const std::filesystem::path& folder);

}  // namespace ramka
