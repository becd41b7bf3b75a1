#include "input/packing/archive.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <cstring>

#include "runtime/errors/fault.h"

namespace ramka {
namespace {

constexpr size_t block_size = 64U << 10U;
constexpr size_t tar_block = 512;

template <typename Number>
Number number_at(std::string_view bytes, size_t offset) {
  Number number;
  std::memcpy(&number, bytes.data() + offset, sizeof number);
  return number;
}

// The library gives names in the thread's locale, and none at all if that lacks their letters.
int read_header(archive* reader, archive_entry** entry) {
  static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t before = uselocale(utf8);
  const int result = archive_read_next_header(reader, entry);
  uselocale(before);
  return result;
}

}  // namespace

bool is_archive(std::string_view head) {
  return head.starts_with("PK\3\4") || (head.size() >= 262 && head.substr(257, 5) == "ustar");
}

Archive::Archive(Stream& source) : source_(source), archive_(archive_read_new(), archive_read_free) {
  if (!archive_) throw std::bad_alloc();
  const auto supply = [](archive*, void* context, const void** bytes) -> la_ssize_t {
    auto& self = *static_cast<Archive*>(context);
    try {
      const std::string_view block = self.next_block();
      *bytes = block.data();
      return std::ssize(block);
    } catch (...) {
      self.failure_ = std::current_exception();
      return -1;
    }
  };
  archive_read_support_format_tar(archive_.get());
  archive_read_support_format_zip_streamable(archive_.get());
  archive_read_set_format_option(archive_.get(), "tar", "read_concatenated_archives", "1");
  if (archive_read_open(archive_.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK) note_failure();
}

std::string_view Archive::next_block() {
  if (block_.size() == block_size) {
    block_.swap(block_before_);
  } else if (source_.count() > 0) {
    source_ended_ = true;
    return {};
  }
  block_.resize(block_size);
  block_.resize(source_.read(block_));
  source_ended_ = block_.empty();
  return block_;
}

void Archive::note_failure() {
  broken_ = true;
  if (failure_) std::rethrow_exception(failure_);
  check_shortage(archive_errno(archive_.get()));
}

bool Archive::is_zip() const {
  return (archive_format(archive_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
}

// A tar ends in a few blocks of zeros. The library also takes none, as where the bytes just stop, and any
// number, as where the rest of a download never came.
bool Archive::tar_ends_rightly() const {
  const la_int64_t zeros =
      archive_filter_bytes(archive_.get(), 0) - archive_read_header_position(archive_.get());
  constexpr la_int64_t most_padding = 130 * tar_block;
  return zeros > 0 && zeros <= most_padding;
}

// The library skips a member whose header is damaged, and stops at the first directory that it meets. The
// record that ends a zip shows both.
bool Archive::zip_ends_rightly() const {
  constexpr size_t record_size = 22;
  constexpr uint64_t zip64_records = 76;
  const std::string tail = block_before_ + block_;
  const size_t at = tail.rfind("PK\5\6");
  if (at == std::string::npos || tail.size() - at < record_size) return false;
  const auto entries = number_at<uint16_t>(tail, at + 10);
  const auto directory_size = number_at<uint32_t>(tail, at + 12);
  const auto directory = number_at<uint32_t>(tail, at + 16);
  const uint64_t after_directory = source_.count() - (tail.size() - at) - directory - directory_size;
  const size_t comment_size = number_at<uint16_t>(tail, at + 20);
  if (tail.find_first_not_of('\0', at + record_size + comment_size) != std::string::npos) return false;
  // A number that is too large for the record has all its bits set.
  return (entries == entries_ || entries == UINT16_MAX) &&
         (after_directory == 0 || after_directory == zip64_records || directory == UINT32_MAX);
}

std::optional<Archive::Member> Archive::next() {
  while (!broken_) {
    archive_entry* entry = nullptr;
    const int result = read_header(archive_.get(), &entry);
    if (result == ARCHIVE_EOF) {
      while (!next_block().empty()) continue;  // up to the compression's checksum
      broken_ = source_.cut_off() || !(is_zip() ? zip_ends_rightly() : tar_ends_rightly());
      break;
    }
    ++entries_;
    if (result != ARCHIVE_OK && result != ARCHIVE_WARN) {
      note_failure();
    } else if (archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr) {
      position_ = 0;
      const char* name = archive_entry_pathname(entry);
      const FileStamp stamp{static_cast<uint64_t>(archive_entry_size(entry)), archive_entry_mtime(entry)};
      return Member{name != nullptr ? name : "unnamed", stamp};
    }
  }
  return std::nullopt;
}

size_t Archive::read(std::span<char> buffer) {
  size_t done = 0;
  while (done < buffer.size() && !broken_) {
    // A failing call loses what it had copied, so one tar block at a time keeps a cut-off member's bytes.
    const size_t wanted = std::min<size_t>(buffer.size() - done, tar_block - position_ % tar_block);
    const la_ssize_t count = archive_read_data(archive_.get(), buffer.data() + done, wanted);
    if (count == ARCHIVE_FAILED && position_ == 0) throw BadText(proto::LOCKED_MEMBER);
    if (count < 0) note_failure();
    if (count < 0 && !source_ended_) throw Corrupt("the zip data is damaged or its checksum is wrong");
    if (count <= 0) break;
    done += count;
    position_ += count;
  }
  return done;
}

}  // namespace ramka
