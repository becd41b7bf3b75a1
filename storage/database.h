#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "storage/commit.h"
#include "storage/folder.h"

namespace rocksdb {
class DB;
class Snapshot;
}  // namespace rocksdb

namespace ramka {

// One RocksDB database that is known to have all its commits.
//
// RocksDB takes a log or a MANIFEST that ends early for the mark of a crash, and silently opens what is left.
// So every commit leaves a numbered key, and then its number in the file `last-commit` beside the database.
class Database {
 public:
  enum class Access { read, write, create };

  // `folder` is its own, within that of the `store`. Throws Damaged. Opening to write removes files that
  // seem unused, so open it to read first.
  Database(std::filesystem::path store, std::filesystem::path folder, Access access);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  // Whether there is a database in the folder that has had a commit.
  static bool has_commits(const std::filesystem::path& folder);
  // Empties the folder, in such an order that what a crash leaves has no commits.
  static void destroy(const std::filesystem::path& folder);

  // Returns once the commit is on disk. The database then has today's format.
  void write(Commit commit);
  // Empties the log, which every later reader would have to replay.
  void settle();
  void scan(char letter, const rocksdb::Snapshot* snapshot,
            const std::function<void(std::string_view key, std::string_view value)>& visit) const;

  [[nodiscard]] int format() const { return format_; }
  [[nodiscard]] const std::filesystem::path& store() const { return store_; }
  [[nodiscard]] rocksdb::DB& rocks() const { return *rocks_; }

 private:
  void check_commits();
  void check_unlisted_tables() const;
  void note_last_commit() const;

  std::filesystem::path store_;
  std::filesystem::path folder_;
  std::unique_ptr<rocksdb::DB> rocks_;
  uint64_t commits_ = 0;
  int format_ = 1;  // which had no key for it
};

}  // namespace ramka
