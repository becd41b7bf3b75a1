#include "storage/folder.h"

#include <absl/strings/numbers.h>
#include <fcntl.h>
#include <sys/file.h>

#include "input/error.h"
#include "input/text.h"

namespace ramka {
namespace {

namespace fs = std::filesystem;
constexpr std::string_view heading = "ramka store format";

// An empty marker is what a writer leaves if it dies while making the store.
bool is_unused(const fs::path& folder) {
  return std::ranges::all_of(fs::directory_iterator(folder), [](const fs::directory_entry& entry) {
    const auto name = entry.path().filename();
    return name == "lost+found" || (name == store_marker && entry.file_size() == 0);
  });
}

void check_format(const fs::path& folder) {
  const std::string text = exists(folder / store_marker) ? read_file(folder / store_marker) : "";
  int format = 0;
  if (!text.starts_with(heading) || !absl::SimpleAtoi(text.substr(heading.size()), &format) || format < 1) {
    throw Error(
        "{}: is not a ramka store; give --db the folder of an earlier `ramka run`, or a new one to count "
        "into",
        folder.string());
  }
  if (format > store_format) {
    throw Error("{}: was written by a newer ramka (store format {}; this one knows {}); upgrade ramka",
                folder.string(), format, store_format);
  }
}

bool lock(const Descriptor& file, int operation, const fs::path& folder) {
  while (flock(file.number(), operation) != 0) {
    if (errno == EWOULDBLOCK) return false;
    if (errno != EINTR)
      throw Error("{}: cannot be locked: {}; keep the store on a local disk", folder.string(),
                  system_message());
  }
  return true;
}

}  // namespace

FolderLock FolderLock::for_writing(const fs::path& folder) {
  std::error_code error;
  if (create_directories(folder, error); error) {
    throw Error("{}: cannot be made a folder for the store: {}; choose another --db", folder.string(),
                error.message());
  }
  FolderLock held;
  held.folder_ = Descriptor::open(folder, O_RDONLY | O_DIRECTORY);
  if (!lock(held.folder_, LOCK_EX | LOCK_NB, folder)) {
    throw Error("{}: another ramka is writing to this store; wait for it, or choose another --db",
                folder.string());
  }
  const fs::path marker = folder / store_marker;
  if (is_unused(folder)) {
    write_synced(Descriptor::open(marker, O_WRONLY | O_CREAT), fmt::format("{} {}\n", heading, store_format),
                 marker);
  }
  check_format(folder);
  held.marker_ = Descriptor::open(marker, O_RDWR);
  lock(held.marker_, LOCK_EX, folder);
  return held;
}

std::optional<FolderLock> FolderLock::for_reading(const fs::path& folder) {
  check_format(folder);
  FolderLock held;
  held.marker_ = Descriptor::open(folder / store_marker, O_RDONLY);
  return lock(held.marker_, LOCK_SH | LOCK_NB, folder) ? std::optional(std::move(held)) : std::nullopt;
}

}  // namespace ramka
