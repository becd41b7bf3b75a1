#include "storage/snapshot.h"

#include "storage/database.h"
#include "storage/rocks.h"

namespace ramka {
namespace {

void parse(rocksdb::Slice value, google::protobuf::MessageLite& record, const Database& database) {
  if (!record.ParseFromArray(value.data(), static_cast<int>(value.size())))
    throw Damaged(database.store(), "a record is malformed");
}

}  // namespace

Snapshot::Snapshot(std::shared_ptr<const Database> database, proto::Recount recount)
    : database_(std::move(database)), recount_(recount) {
  if (!database_) return;
  format_ = database_->format();
  snapshot_ = {database_->rocks().GetSnapshot(),
               [database = database_](const auto* held) { database->rocks().ReleaseSnapshot(held); }};
}

void Snapshot::read(char letter, std::string_view name, google::protobuf::MessageLite& record) const {
  if (!database_) return;
  rocksdb::ReadOptions reading;
  reading.snapshot = snapshot_.get();
  rocksdb::PinnableSlice value;
  rocksdb::DB& rocks = database_->rocks();
  const auto status = rocks.Get(reading, rocks.DefaultColumnFamily(), key_of(letter, name), &value);
  if (status.IsNotFound()) return;
  check(status, database_->store());
  parse(value, record, *database_);
}

void Snapshot::scan(char letter, google::protobuf::MessageLite& record,
                    const std::function<void()>& parsed) const {
  if (!database_) return;
  database_->scan(letter, snapshot_.get(), [&](std::string_view /*key*/, std::string_view value) {
    parse(value, record, *database_);
    parsed();
  });
}

}  // namespace ramka
