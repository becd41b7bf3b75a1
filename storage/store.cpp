#include "storage/store.h"

#include <rocksdb/cache.h>
#include <rocksdb/db.h>
#include <rocksdb/filter_policy.h>
#include <rocksdb/merge_operator.h>
#include <rocksdb/table.h>

#include "tally/evidence.h"

namespace ramka {
namespace {

std::string key_of(char letter, std::string_view name) { return std::string(1, letter).append(name); }

void check(const rocksdb::Status& status, const std::string& folder) {
  if (status.ok()) return;
  throw Error(
      "{}: {}; {}", folder, status.ToString(),
      status.IsCorruption()
          ? "the store is damaged: restore it, or remove it and count again"
          : "what was committed is safe: free some disk space or mend the cause, and run the same command");
}

void parse(rocksdb::Slice value, google::protobuf::MessageLite& record, const std::string& folder) {
  if (!record.ParseFromArray(value.data(), static_cast<int>(value.size())))
    check(rocksdb::Status::Corruption("a record"), folder);
}

// Samples are far larger than sums, so they are appended as they come and merged only when read or compacted.
class EvidenceMerger : public rocksdb::MergeOperator {
 public:
  [[nodiscard]] const char* Name() const override { return "ramka.evidence"; }

  bool FullMergeV2(const MergeOperationInput& input, MergeOperationOutput* output) const override {
    std::vector<rocksdb::Slice> values = input.operand_list;
    if (input.existing_value != nullptr) values.push_back(*input.existing_value);
    if (values.size() == 1) {
      output->existing_operand = values.front();
      return true;
    }
    google::protobuf::Arena arena;
    auto& merged = *google::protobuf::Arena::CreateMessage<proto::Evidence>(&arena);
    for (const rocksdb::Slice value : values) {
      auto& part = *google::protobuf::Arena::CreateMessage<proto::Evidence>(&arena);
      if (!part.ParseFromArray(value.data(), static_cast<int>(value.size()))) return false;
      merge(merged, std::move(part));
    }
    return merged.SerializeToString(&output->new_value);
  }
};

class Silence : public rocksdb::Logger {
 public:
  using rocksdb::Logger::Logv;
  void Logv(const char* /*format*/, va_list /*arguments*/) override {}
};

rocksdb::Options options() {
  rocksdb::Options options;
  options.create_if_missing = true;
  options.merge_operator = std::make_shared<EvidenceMerger>();
  options.compression = rocksdb::kLZ4Compression;
  // A block can hold a verb's megabytes of evidence, and must not be unpacked only to find that a key is
  // absent.
  rocksdb::BlockBasedTableOptions tables;
  tables.filter_policy.reset(rocksdb::NewBloomFilterPolicy(10));
  tables.block_cache = rocksdb::NewLRUCache(32U << 20U, 0);
  options.table_factory.reset(rocksdb::NewBlockBasedTableFactory(tables));
  options.info_log = std::make_shared<Silence>();
  options.allow_fallocate = false;
  options.max_file_opening_threads = 1;
  options.stats_dump_period_sec = 0;
  options.stats_persist_period_sec = 0;
  options.level0_file_num_compaction_trigger = 8;
  options.max_bytes_for_level_base = 1U << 30U;
  options.max_bgerror_resume_count = 0;
  return options;
}

}  // namespace

void Snapshot::read(char letter, std::string_view name, google::protobuf::MessageLite& record) const {
  if (database_ == nullptr) return;
  rocksdb::ReadOptions reading;
  reading.snapshot = snapshot_.get();
  rocksdb::PinnableSlice value;
  const auto status = database_->Get(reading, database_->DefaultColumnFamily(), key_of(letter, name), &value);
  if (status.IsNotFound()) return;
  check(status, folder_);
  parse(value, record, folder_);
}

void Snapshot::scan(char letter, const std::function<google::protobuf::MessageLite*()>& add) const {
  if (database_ == nullptr) return;
  const std::string end = key_of(static_cast<char>(letter + 1), {});
  const rocksdb::Slice bound(end);
  rocksdb::ReadOptions reading;
  reading.snapshot = snapshot_.get();
  reading.iterate_upper_bound = &bound;
  reading.fill_cache = false;
  const std::unique_ptr<rocksdb::Iterator> cursor(database_->NewIterator(reading));
  for (cursor->Seek(key_of(letter, {})); cursor->Valid(); cursor->Next())
    parse(cursor->value(), *add(), folder_);
  check(cursor->status(), folder_);
}

Commit::Commit() : batch_(std::make_shared<rocksdb::WriteBatch>()) {}

void Commit::put(char letter, std::string_view name, std::string_view value) {
  check(batch_->Put(key_of(letter, name), value), "a commit");
}

void Commit::erase(char letter, std::string_view name) {
  check(batch_->Delete(key_of(letter, name)), "a commit");
}

void Commit::clear(char first, char last) {
  check(batch_->DeleteRange(key_of(first, {}), key_of(static_cast<char>(last + 1), {})), "a commit");
}

void Commit::add_evidence(std::string_view verb, std::string_view evidence) {
  check(batch_->Merge(key_of(shelves::evidence.letter, verb), evidence), "a commit");
}

size_t Commit::bytes() const { return batch_->GetDataSize(); }

Store Store::for_writing(const std::filesystem::path& folder) {
  Store store(folder, FolderLock::for_writing(folder));
  rocksdb::DB* database = nullptr;
  check(rocksdb::DB::Open(options(), folder / "rocksdb", &database), folder);
  store.database_.reset(database);
  return store;
}

std::optional<Store> Store::for_reading(const std::filesystem::path& folder) {
  auto lock = FolderLock::for_reading(folder);
  if (!lock) return std::nullopt;
  Store store(folder, std::move(*lock));
  if (!exists(folder / "rocksdb" / "CURRENT")) return store;
  rocksdb::DB* database = nullptr;
  check(rocksdb::DB::OpenForReadOnly(options(), folder / "rocksdb", &database), folder);
  store.database_.reset(database);
  return store;
}

Snapshot Store::snapshot() const {
  Snapshot snapshot;
  snapshot.folder_ = folder_;
  if (!database_) return snapshot;
  snapshot.database_ = database_.get();
  snapshot.snapshot_ = {database_->GetSnapshot(),
                        [database = database_](const auto* held) { database->ReleaseSnapshot(held); }};
  return snapshot;
}

void Store::write(const Commit& commit) {
  rocksdb::WriteOptions writing;
  writing.sync = true;
  check(database_->Write(writing, commit.batch_.get()), folder_);
}

void Store::settle() { check(database_->Flush({}), folder_); }

}  // namespace ramka
