#include "input/bytes/file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <vector>

namespace ramka {
namespace {

[[noreturn]] void fail_at(const std::filesystem::path& path) {
  const int code = errno;
  check_shortage(code);
  throw PathError(path, {code, std::generic_category()});
}

}  // namespace

std::string system_message() { return std::generic_category().message(errno); }

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

Descriptor Descriptor::open(const std::filesystem::path& path, int flags, unsigned mode) {
  const int number = ::open(path.c_str(), flags | O_CLOEXEC, mode);
  if (number < 0) fail_at(path);
  return Descriptor(number);
}

FileStream::FileStream(std::filesystem::path path, std::stop_token stop)
    : path_(std::move(path)),
      stop_(std::move(stop)),
      descriptor_(path_ == "-" ? Descriptor(::dup(STDIN_FILENO)) : Descriptor::open(path_, O_RDONLY)),
      may_block_(::lseek(descriptor_.number(), 0, SEEK_CUR) < 0) {}

size_t FileStream::read(std::span<char> buffer) {
  size_t done = 0;
  while (done < buffer.size()) {
    if (stop_.stop_requested()) throw Error("{}: stopped while reading", path_.string());
    pollfd input{descriptor_.number(), POLLIN, 0};
    if (may_block_ && ::poll(&input, 1, 100) <= 0) continue;
    const ssize_t count = ::read(descriptor_.number(), buffer.data() + done, buffer.size() - done);
    if (count == 0) break;
    if (count > 0) done += count;
    if (count < 0 && errno != EINTR) throw Error("{}: cannot be read: {}", path_.string(), system_message());
  }
  return done;
}

void FileStream::seek(uint64_t offset) {
  if (::lseek(descriptor_.number(), static_cast<off_t>(offset), SEEK_SET) < 0) {
    throw Error("{}: cannot seek: {}", path_.string(), system_message());
  }
}

FileStamp stamp_of(const std::filesystem::path& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) fail_at(path);
  return {static_cast<uint64_t>(status.st_size),
          status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec};
}

std::string read_file(const std::filesystem::path& path) {
  FileStream file(path);
  std::string bytes;
  for (size_t step = stamp_of(path).size + 1; file.append_to(bytes, step);) step = 1U << 16U;
  return bytes;
}

void write_all(const Descriptor& file, std::string_view bytes, const std::filesystem::path& path) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(file.number(), bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR)
      throw Interruption("{}: cannot be written: {}", path.string(), system_message());
    if (count > 0) bytes.remove_prefix(count);
  }
}

void write_synced(const Descriptor& file, std::string_view bytes, const std::filesystem::path& path) {
  write_all(file, bytes, path);
  if (::fsync(file.number()) != 0)
    throw Interruption("{}: cannot be written: {}", path.string(), system_message());
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const fs::file_status before = fs::status(path, ignored);
  // /dev/stdout may lead to a plain file, which the shell has open.
  const bool is_descriptor = path == "/dev/stdout" || path.parent_path() == "/dev/fd";
  if (is_descriptor || (exists(before) && !is_regular_file(before)))
    return write_all(Descriptor::open(path, O_WRONLY | O_APPEND), bytes, path);
  const fs::path target = exists(before) ? fs::canonical(path) : path;
  const fs::path draft = target.string() + ".partial";
  try {
    const Descriptor file = Descriptor::open(draft, O_WRONLY | O_CREAT | O_TRUNC);
    if (exists(before)) fs::permissions(draft, before.permissions());
    write_synced(file, bytes, path);
    fs::rename(draft, target);
  } catch (const PathError& error) {
    throw PathError(path, error.code());
  } catch (const std::exception&) {
    fs::remove(draft, ignored);
    throw;
  }
}

void check_spare_descriptors(size_t count) {
  std::vector<Descriptor> spare(count);
  for (Descriptor& descriptor : spare) descriptor = Descriptor::open("/", O_PATH);
}

}  // namespace ramka
