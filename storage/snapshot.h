#pragma once

#include <functional>
#include <memory>

#include "storage/migrations.h"

namespace rocksdb {
class Snapshot;
}

namespace ramka {

class Database;

// The store as of one commit, in today's format whichever it has. Any thread may use it.
class Snapshot {
 public:
  // With no database, that of a store that was never written to.
  Snapshot(std::shared_ptr<const Database> database, proto::Recount recount);

  // An empty record if there is none.
  template <typename Record>
  [[nodiscard]] Record get(Shelf<Record> shelf, std::string_view name = {}) const {
    Record record;
    read(shelf.letter, name, record);
    upgrade(record, format_);
    return record;
  }
  // Calls `visit` with each record, in bytewise order of name.
  template <typename Record, typename Visit>
  void each(Shelf<Record> shelf, Visit visit) const {
    Record record;
    scan(shelf.letter, record, [&] {
      upgrade(record, format_);
      visit(record);
    });
  }
  template <typename Record>
  [[nodiscard]] google::protobuf::RepeatedPtrField<Record> all(Shelf<Record> shelf) const {
    google::protobuf::RepeatedPtrField<Record> records;
    each(shelf, [&](Record& record) { records.Add(std::move(record)); });
    return records;
  }
  [[nodiscard]] proto::Recount recount() const { return recount_; }

 private:
  void read(char letter, std::string_view name, google::protobuf::MessageLite& record) const;
  void scan(char letter, google::protobuf::MessageLite& record, const std::function<void()>& parsed) const;

  std::shared_ptr<const Database> database_;
  std::shared_ptr<const rocksdb::Snapshot> snapshot_;
  int format_ = store_format;
  proto::Recount recount_;
};

}  // namespace ramka
