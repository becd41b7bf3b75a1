#pragma once

#include <functional>
#include <memory>

#include "input/error.h"
#include "proto/query.pb.h"
#include "storage/folder.h"

namespace rocksdb {
class DB;
class Snapshot;
class WriteBatch;
}  // namespace rocksdb

namespace ramka {

// The records of one type. A key is the shelf's letter, then a name.
template <typename Record>
struct Shelf {
  char letter;
};

namespace shelves {
inline constexpr Shelf<proto::Status> status{'s'};       // one record, with no name
inline constexpr Shelf<proto::Table> verb_totals{'n'};   // likewise
inline constexpr Shelf<proto::Table> frame_totals{'f'};  // likewise
inline constexpr Shelf<proto::File> files{'p'};          // by path
inline constexpr Shelf<proto::Content> contents{'h'};    // by hash
inline constexpr Shelf<proto::VerbCounts> counts{'k'};   // by verb
inline constexpr Shelf<proto::Evidence> evidence{'e'};   // by verb
inline constexpr Shelf<proto::Entry> entries{'l'};       // by verb
}  // namespace shelves

// The store as of one commit. It may be used by any thread, and must not outlive its store.
class Snapshot {
 public:
  // An empty record if there is none.
  template <typename Record>
  [[nodiscard]] Record get(Shelf<Record> shelf, std::string_view name = {}) const {
    Record record;
    read(shelf.letter, name, record);
    return record;
  }
  // In bytewise order of name.
  template <typename Record>
  [[nodiscard]] google::protobuf::RepeatedPtrField<Record> all(Shelf<Record> shelf) const {
    google::protobuf::RepeatedPtrField<Record> records;
    scan(shelf.letter, [&] { return records.Add(); });
    return records;
  }

 private:
  friend class Store;
  void read(char letter, std::string_view name, google::protobuf::MessageLite& record) const;
  void scan(char letter, const std::function<google::protobuf::MessageLite*()>& add) const;

  rocksdb::DB* database_ = nullptr;  // null in a store that was never written to
  std::shared_ptr<const rocksdb::Snapshot> snapshot_;
  std::string folder_;
};

// Changes that reach the store together or not at all.
class Commit {
 public:
  Commit();
  template <typename Record>
  void put(Shelf<Record> shelf, std::string_view name, const Record& record) {
    put(shelf.letter, name, record.SerializeAsString());
  }
  template <typename Record>
  void erase(Shelf<Record> shelf, std::string_view name) {
    erase(shelf.letter, name);
  }
  template <typename Record>
  void clear(Shelf<Record> shelf) {
    clear(shelf.letter, shelf.letter);
  }
  void clear_all() { clear('a', 'z'); }
  // Merges a serialised Evidence into the verb's.
  void add_evidence(std::string_view verb, std::string_view evidence);
  [[nodiscard]] size_t bytes() const;

 private:
  friend class Store;
  void put(char letter, std::string_view name, std::string_view value);
  void erase(char letter, std::string_view name);
  void clear(char first, char last);

  std::shared_ptr<rocksdb::WriteBatch> batch_;
};

class Store {
 public:
  static Store for_writing(const std::filesystem::path& folder);
  // Nothing if it has a writer, which must then be asked instead.
  static std::optional<Store> for_reading(const std::filesystem::path& folder);

  [[nodiscard]] Snapshot snapshot() const;
  // Returns once the commit is on disk.
  void write(const Commit& commit);
  // Empties the log, which every later reader would have to replay.
  void settle();
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

 private:
  Store(std::filesystem::path folder, FolderLock lock) : folder_(std::move(folder)), lock_(std::move(lock)) {}

  std::filesystem::path folder_;
  FolderLock lock_;
  std::shared_ptr<rocksdb::DB> database_;
};

}  // namespace ramka
