#pragma once

#include <memory>
#include <vector>

#include "storage/shelves.h"

namespace rocksdb {
class WriteBatch;
}

namespace ramka {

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
  // Merges a serialised Evidence into the verb's.
  void add_evidence(std::string_view verb, std::string_view evidence);
  [[nodiscard]] size_t bytes() const;

 private:
  friend class Database;
  friend class Store;
  void put(char letter, std::string_view name, std::string_view value);
  void erase(char letter, std::string_view name);

  std::shared_ptr<rocksdb::WriteBatch> batch_;
  std::vector<std::pair<std::string, size_t>> evidence_;  // the verb and size of each that was added
};

}  // namespace ramka
