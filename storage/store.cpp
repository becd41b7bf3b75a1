#include "storage/store.h"

#include <fcntl.h>
#include <unistd.h>

#include <thread>

#include "storage/database.h"

namespace ramka {
namespace {

namespace fs = std::filesystem;

// Its writer has not yet made its first database.
bool is_new(const fs::path& folder) {
  return !exists(folder / counts_folder) && !exists(folder / successor_folder) &&
         exists(folder / recount_folder) && !Database::has_commits(folder / recount_folder);
}

Snapshot open_to_read(const fs::path& folder) {
  if (is_new(folder)) return {nullptr, proto::NO_RECOUNT};
  const fs::path counts = folder / (exists(folder / successor_folder) ? successor_folder : counts_folder);
  return {std::make_shared<Database>(folder, counts, Database::Access::read),
          Database::has_commits(folder / recount_folder) ? proto::RECOUNT_WAITING : proto::NO_RECOUNT};
}

// So that a private store stays private.
void copy_permissions(const fs::path& from, const fs::path& to) {
  std::error_code ignored;
  if (exists(from)) fs::permissions(to, fs::status(from).permissions(), ignored);
}

}  // namespace

std::optional<Snapshot> read_store(const fs::path& folder) {
  check_marker(folder);
  const auto stamp = resting_stamp(folder);
  if (!stamp) return std::nullopt;
  // Once it is open, it holds all its files, whatever a writer does to them.
  try {
    Snapshot snapshot = open_to_read(folder);
    if (resting_stamp(folder) == stamp) return snapshot;
  } catch (const std::exception&) {
    if (resting_stamp(folder) == stamp) throw;
  }
  return std::nullopt;
}

Store::Store(fs::path folder, bool fresh) : folder_(std::move(folder)), lock_(folder_, fresh) {
  if (is_new(folder_)) {
    lock_.announce();
    begin_recount();
    finish_recount();
    return;
  }
  install_successor();
  recounting_ = Database::has_commits(folder_ / recount_folder);
  open_or_note_damage(recounting_ ? recount_folder : counts_folder);
  if (damage_ && !fresh && recounting_) {
    throw Error(
        "{}: an unfinished recount is damaged; remove {} to go on with the earlier counts, or begin another "
        "with --fresh",
        folder_.string(), (folder_ / recount_folder).string());
  }
  if (damage_ && !fresh) std::rethrow_exception(damage_);
  if (!recounting_) fs::remove_all(folder_ / recount_folder);
}

void Store::open_or_note_damage(std::string_view name) {
  try {
    open(name);
  } catch (const Damaged&) {
    database_.reset();
    damage_ = std::current_exception();
  }
}

void Store::open(std::string_view name) {
  { const Database checked(folder_, folder_ / name, Database::Access::read); }
  lock_.announce();
  database_ = std::make_shared<Database>(folder_, folder_ / name, Database::Access::write);
  if (database_->format() < store_format) migrate();
}

// One commit, so that a crash leaves the old format or the new.
void Store::migrate() {
  const Snapshot old(database_, proto::NO_RECOUNT);
  Commit commit;
  old.each(shelves::files, [&](const proto::File& file) { commit.put(shelves::files, file.path(), file); });
  old.each(shelves::contents,
           [&](const proto::Content& content) { commit.put(shelves::contents, content.hash(), content); });
  commit.put(shelves::status, {}, old.get(shelves::status));
  write(std::move(commit));
}

void Store::close() {
  while (database_.use_count() > 1)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));  // for snapshots
  database_.reset();
  damage_ = nullptr;
  unmerged_.clear();
}

Snapshot Store::snapshot() const {
  const std::lock_guard lock(mutex_);
  if (damage_) std::rethrow_exception(damage_);
  return {database_, recounting_ ? proto::RECOUNT_SHOWN : proto::NO_RECOUNT};
}

void Store::write(Commit commit) {
  for (const auto& [verb, size] : commit.evidence_) unmerged_[verb] += size;
  database_->write(std::move(commit));
}

void Store::settle() {
  constexpr size_t slow_to_merge = 400U << 10U;  // that of about a thousand frames
  if (!database_) return;
  Commit merged;
  for (const Snapshot stored = snapshot(); const auto& [verb, size] : std::exchange(unmerged_, {})) {
    if (size >= slow_to_merge) merged.put(shelves::evidence, verb, stored.get(shelves::evidence, verb));
  }
  if (merged.bytes() > Commit().bytes()) write(std::move(merged));
  database_->settle();
}

bool Store::is_blank() const {
  try {
    return !recounting_ && snapshot().get(shelves::status).totals().segments() == 0;
  } catch (const Damaged&) {
    return false;
  }
}

void Store::begin_recount() {
  const std::lock_guard lock(mutex_);
  close();
  lock_.announce();
  const fs::path recount = folder_ / recount_folder;
  Database::destroy(recount);
  create_directory(recount);
  copy_permissions(folder_ / counts_folder, recount);
  database_ = std::make_shared<Database>(folder_, recount, Database::Access::create);
  recounting_ = true;
}

void Store::finish_recount() {
  const std::lock_guard lock(mutex_);
  close();
  fs::rename(folder_ / recount_folder, folder_ / successor_folder);
  install_successor();
  recounting_ = false;
  open(counts_folder);
}

// From the moment that it has this name, the successor is the store, and any writer completes these steps.
void Store::install_successor() {
  const fs::path successor = folder_ / successor_folder;
  if (!exists(successor)) return;
  lock_.announce();
  ::fsync(Descriptor::open(folder_, O_RDONLY | O_DIRECTORY).number());
  if (exists(successor / lexicon_file)) {
    copy_permissions(folder_ / lexicon_file, successor / lexicon_file);
    fs::rename(successor / lexicon_file, folder_ / lexicon_file);
  }
  fs::remove_all(folder_ / counts_folder);
  fs::rename(successor, folder_ / counts_folder);
}

void Store::abandon_recount() {
  const std::lock_guard lock(mutex_);
  close();
  Database::destroy(folder_ / recount_folder);
  fs::remove(folder_ / recount_folder);
  recounting_ = false;
  open_or_note_damage(counts_folder);
}

fs::path Store::lexicon_path() const {
  return (recounting_ ? folder_ / recount_folder : folder_) / lexicon_file;
}

}  // namespace ramka
