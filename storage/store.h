#pragma once

#include <mutex>
#include <unordered_map>

#include "storage/commit.h"
#include "storage/folder.h"
#include "storage/snapshot.h"

namespace ramka {

// A store's counts as they rest on disk. Nothing if it has a writer, which must then be asked instead.
std::optional<Snapshot> read_store(const std::filesystem::path& folder);

// A store in the hands of its one writer. To count anew is to fill a second database, the recount, which
// takes the place of the first only when it is finished. A recount that was left unfinished is taken up
// again.
class Store {
 public:
  // Makes the store, or brings it to today's format. Throws Damaged unless it is to be counted `fresh`.
  explicit Store(std::filesystem::path folder, bool fresh = false);

  // Any thread may call this. The others are for the one that writes, which must hold no snapshot meanwhile.
  [[nodiscard]] Snapshot snapshot() const;
  // Returns once the commit is on disk.
  void write(Commit commit);
  // Does the work that every later reader would have to repeat: it empties the log, and merges the samples of
  // the verbs that have many.
  void settle();

  void begin_recount();
  // Removes the old counts and their lexicon.
  void finish_recount();
  void abandon_recount();
  [[nodiscard]] bool is_recounting() const { return recounting_; }
  // Whether it has nothing that a recount would replace.
  [[nodiscard]] bool is_blank() const;

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  // Where the lexicon of the counts that are being written belongs.
  [[nodiscard]] std::filesystem::path lexicon_path() const;

 private:
  void open(std::string_view name);
  void open_or_note_damage(std::string_view name);
  void migrate();
  void close();
  void install_successor();

  std::filesystem::path folder_;
  WriterLock lock_;
  mutable std::mutex mutex_;  // held while the database is exchanged
  std::shared_ptr<Database> database_;
  std::exception_ptr damage_;  // why there is none
  bool recounting_ = false;
  std::unordered_map<std::string, size_t> unmerged_;  // by verb: the bytes of evidence added since `settle`
};

}  // namespace ramka
