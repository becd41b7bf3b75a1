#include "storage/database.h"

#include <absl/strings/numbers.h>
#include <fcntl.h>
#include <rocksdb/sst_file_reader.h>

#include <set>

#include "storage/rocks.h"

namespace ramka {
namespace {

namespace fs = std::filesystem;

constexpr char commit_letter = 'c';
constexpr char format_letter = 'v';
constexpr std::string_view last_commit_file = "last-commit";

std::optional<uint64_t> last_commit_in(const fs::path& folder) {
  uint64_t number = 0;
  const fs::path path = folder / last_commit_file;
  return exists(path) && absl::SimpleAtoi(read_file(path), &number) ? std::optional(number) : std::nullopt;
}

uint64_t commits_by_status(rocksdb::Iterator& cursor) {
  const std::string key = key_of(shelves::status.letter, {});
  proto::Status status;
  cursor.Seek(key);
  return cursor.Valid() && cursor.key() == key && status.ParseFromString(cursor.value().ToString())
             ? status.commits()
             : 0;
}

}  // namespace

Database::Database(fs::path store, fs::path folder, Access access)
    : store_(std::move(store)), folder_(std::move(folder)) {
  if (access != Access::create) {
    if (!exists(folder_ / "CURRENT"))
      throw Damaged(store_, fmt::format("{} is missing", (folder_ / "CURRENT").string()));
    Descriptor::open(folder_ / "CURRENT", O_RDONLY);  // for a plain word on permissions
  }
  rocksdb::Options options = rocksdb_options();
  options.create_if_missing = access == Access::create;
  rocksdb::DB* opened = nullptr;
  check(access == Access::read ? rocksdb::DB::OpenForReadOnly(options, folder_, &opened)
                               : rocksdb::DB::Open(options, folder_, &opened),
        store_);
  rocks_.reset(opened);
  if (access == Access::create) format_ = store_format;
  scan(format_letter, nullptr,
       [&](auto /*key*/, std::string_view value) { format_ = std::stoi(std::string(value)); });
  check_known_format(store_, format_);
  check_commits();
  if (access != Access::read) note_last_commit();
}

Database::~Database() = default;

bool Database::has_commits(const fs::path& folder) { return last_commit_in(folder).value_or(0) > 0; }

void Database::destroy(const fs::path& folder) {
  if (!exists(folder)) return;
  fs::remove(folder / last_commit_file);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) fs::remove_all(entry);
}

void Database::check_commits() {
  scan(commit_letter, nullptr, [&](std::string_view key, auto /*value*/) {
    if (key != key_of(commit_letter, sortable(++commits_)))
      throw Damaged(store_, fmt::format("commit {} is lost", commits_));
  });
  const auto last = last_commit_in(folder_);
  if (last > commits_) throw Damaged(store_, fmt::format("it has {} of its {} commits", commits_, *last));
  if (!last) check_unlisted_tables();
}

// Without `last-commit`, lost commits show only as a table that is newer than all that the MANIFEST lists.
void Database::check_unlisted_tables() const {
  std::vector<rocksdb::LiveFileMetaData> live;
  rocks_->GetLiveFilesMetaData(&live);
  std::set<fs::path> listed;
  for (const auto& table : live) listed.insert(table.relative_filename);
  const uint64_t commits = commits_by_status(*std::unique_ptr<rocksdb::Iterator>(rocks_->NewIterator({})));
  for (const fs::path& path : fs::directory_iterator(folder_)) {
    if (path.extension() != ".sst" || listed.contains(path.filename())) continue;
    rocksdb::SstFileReader table(rocksdb_options());
    if (table.Open(path).ok() &&
        commits_by_status(*std::unique_ptr<rocksdb::Iterator>(table.NewIterator({}))) > commits)
      throw Damaged(store_, fmt::format("its MANIFEST does not list {}", path.filename().string()));
  }
}

// In place and at one length, so that it needs no room on a full disk. It may lag, and so is not synced.
void Database::note_last_commit() const {
  const fs::path path = folder_ / last_commit_file;
  write_all(Descriptor::open(path, O_WRONLY | O_CREAT), fmt::format("{:020}\n", commits_), path);
}

void Database::write(Commit commit) {
  commit.put(commit_letter, sortable(commits_ + 1), {});
  if (commits_ == 0 || format_ != store_format) commit.put(format_letter, {}, std::to_string(store_format));
  rocksdb::WriteOptions writing;
  writing.sync = true;
  check(rocks_->Write(writing, commit.batch_.get()), store_);
  ++commits_;
  if (format_ != store_format)
    format_ = store_format;  // only a migration, which no reader runs beside, writes it
  note_last_commit();
}

void Database::settle() { check(rocks_->Flush({}), store_); }

void Database::scan(char letter, const rocksdb::Snapshot* snapshot,
                    const std::function<void(std::string_view, std::string_view)>& visit) const {
  const std::string end = key_of(static_cast<char>(letter + 1), {});
  const rocksdb::Slice bound(end);
  rocksdb::ReadOptions reading;
  reading.snapshot = snapshot;
  reading.iterate_upper_bound = &bound;
  reading.fill_cache = false;
  const std::unique_ptr<rocksdb::Iterator> cursor(rocks_->NewIterator(reading));
  for (cursor->Seek(key_of(letter, {})); cursor->Valid(); cursor->Next())
    visit(cursor->key().ToStringView(), cursor->value().ToStringView());
  check(cursor->status(), store_);
}

}  // namespace ramka
