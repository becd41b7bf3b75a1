#include "storage/folder.h"

#include <absl/strings/numbers.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "storage/shelves.h"

namespace ramka {
namespace {

namespace fs = std::filesystem;
constexpr std::string_view heading = "ramka store format ";

// An empty marker and an empty folder are what a writer leaves if it dies while making the store.
bool is_unused(const fs::path& folder) {
  return std::ranges::all_of(fs::directory_iterator(folder), [](const fs::directory_entry& entry) {
    const auto name = entry.path().filename();
    return name == "lost+found" || ((name == store_marker || name == recount_folder) && fs::is_empty(entry));
  });
}

[[noreturn]] void fail_to_lock(const fs::path& folder) {
  throw Error("{}: cannot be locked: {}; keep the store on a local disk", folder.string(), system_message());
}

}  // namespace

void check_known_format(const fs::path& folder, int format) {
  if (format <= store_format) return;
  throw Error("{}: was written by a newer ramka (store format {}; this one knows {}); upgrade ramka",
              folder.string(), format, store_format);
}

void check_marker(const fs::path& folder) {
  std::error_code error;
  const bool marked = exists(folder / store_marker, error);
  if (error) throw PathError(folder, error);
  const std::string text = marked ? read_file(folder / store_marker) : "";
  if (int format = 0;
      text.starts_with(heading) && absl::SimpleAtoi(text.substr(heading.size()), &format) && format > 0)
    return check_known_format(folder, format);
  if (marked ? heading.starts_with(text) && is_directory(folder / counts_folder)
             : exists(folder / counts_folder / "last-commit", error)) {
    throw Damaged(folder, fmt::format("the file {} is missing or cut short", store_marker));
  }
  throw Error(
      "{}: is not a ramka store; give --db the folder of an earlier `ramka run`, or a new one to count into",
      folder.string());
}

bool belongs_to_a_store(const fs::path& path) {
  std::error_code ignored;
  for (fs::path part = weakly_canonical(absolute(path), ignored); part.has_relative_path();
       part = part.parent_path()) {
    const std::string name = part.filename();
    const bool is_ours = name == store_marker || name == query_socket || name == lexicon_file ||
                         name == counts_folder || name == recount_folder || name == successor_folder;
    if (is_ours && exists(part.parent_path() / store_marker, ignored)) return true;
  }
  return false;
}

WriterLock::WriterLock(const fs::path& folder, bool fresh) : path_(folder / store_marker) {
  std::error_code error;
  if (create_directories(folder, error); error) {
    throw Error("{}: cannot be made a folder for the store: {}; choose another --db", folder.string(),
                error.message());
  }
  folder_ = Descriptor::open(folder, O_RDONLY | O_DIRECTORY);
  if (flock(folder_.number(), LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) fail_to_lock(folder);
    throw Error("{}: another ramka is writing to this store; wait for it, or choose another --db",
                folder.string());
  }
  const bool is_new = is_unused(folder);
  try {
    if (!is_new) check_marker(folder);
  } catch (const Damaged&) {
    if (!fresh) throw;
  }
  marker_ = Descriptor::open(path_, O_RDWR | O_CREAT);
  // Unlike a lock by flock, this kind can be seen without taking it.
  struct flock whole {
    .l_type = F_WRLCK, .l_whence = SEEK_SET
  };
  if (fcntl(marker_.number(), F_OFD_SETLK, &whole) != 0) fail_to_lock(folder);
  if (!is_new) return;
  create_directory(folder / recount_folder);  // which tells a new store from one that has lost its counts
  announce();
}

void WriterLock::announce() const {
  ::lseek(marker_.number(), 0, SEEK_SET);
  write_synced(marker_, fmt::format("{}{}\n", heading, store_format), path_);
}

std::optional<FileStamp> resting_stamp(const fs::path& folder) {
  const Descriptor marker = Descriptor::open(folder / store_marker, O_RDONLY);
  const FileStamp stamp = stamp_of(folder / store_marker);
  struct flock holder {
    .l_type = F_RDLCK, .l_whence = SEEK_SET
  };
  if (fcntl(marker.number(), F_OFD_GETLK, &holder) != 0) fail_to_lock(folder);
  return holder.l_type == F_UNLCK ? std::optional(stamp) : std::nullopt;
}

void share_query_socket(const fs::path& folder) {
  const fs::path socket = folder / query_socket;
  mode_t readers = S_IRGRP | S_IROTH;
  gid_t group = getegid();
  for (const fs::path& path :
       {folder / store_marker, folder / counts_folder, folder / counts_folder / "CURRENT"}) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) continue;
    // A folder must be searchable too, and its x is two bits below its r.
    readers &= S_ISDIR(status.st_mode) ? status.st_mode & status.st_mode << 2U : status.st_mode;
    group = status.st_gid;
  }
  if (::chown(socket.c_str(), -1, group) != 0) readers &= ~S_IRGRP;
  // To connect takes the right to write, whose bit is the next below r.
  ::chmod(socket.c_str(), S_IRUSR | S_IWUSR | readers | readers >> 1U);
}

}  // namespace ramka
