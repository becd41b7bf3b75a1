#include "storage/rocks.h"

#include <rocksdb/cache.h>
#include <rocksdb/filter_policy.h>
#include <rocksdb/merge_operator.h>
#include <rocksdb/table.h>

#include "storage/folder.h"
#include "tally/sums/evidence.h"

namespace ramka {
namespace {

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

}  // namespace

rocksdb::Options rocksdb_options() {
  rocksdb::Options options;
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

void check(const rocksdb::Status& status, const std::filesystem::path& folder) {
  if (status.ok()) return;
  // RocksDB does not say when a call failed for lack of descriptors.
  constexpr size_t opened_at_once = 16;
  check_spare_descriptors(opened_at_once);
  if (status.IsCorruption() || status.IsPathNotFound() || status.IsNotFound())
    throw Damaged(folder, status.ToString());
  throw Interruption("{}: {}; {}", folder.string(), status.ToString(),
                     status.IsNoSpace() ? "free some disk space" : "mend the cause");
}

}  // namespace ramka
