#include "input/tar.h"

#include <archive.h>
#include <archive_entry.h>

namespace ramka {

bool is_tar(std::string_view head) { return head.size() >= 262 && head.substr(257, 5) == "ustar"; }

Tar::Tar(Stream& source) : source_(source), archive_(archive_read_new(), archive_read_free) {
  const auto supply = [](archive*, void* context, const void** bytes) -> la_ssize_t {
    auto& self = *static_cast<Tar*>(context);
    try {
      self.block_.resize(64U << 10U);
      *bytes = self.block_.data();
      return static_cast<la_ssize_t>(self.source_.read(self.block_));
    } catch (...) {
      self.failure_ = std::current_exception();
      return -1;
    }
  };
  archive_read_support_format_tar(archive_.get());
  if (archive_read_open(archive_.get(), this, nullptr, supply, nullptr) != ARCHIVE_OK) note_failure();
}

void Tar::note_failure() {
  broken_ = true;
  if (failure_) std::rethrow_exception(failure_);
}

std::optional<Tar::Member> Tar::next() {
  while (!broken_) {
    archive_entry* entry = nullptr;
    const int result = archive_read_next_header(archive_.get(), &entry);
    if (result == ARCHIVE_EOF) {
      // The library also reports an end where the bytes just stop, without the closing block of zeros.
      const bool closed =
          archive_filter_bytes(archive_.get(), 0) > archive_read_header_position(archive_.get());
      source_.drain();  // up to the compression's checksum
      broken_ = !closed || source_.cut_off();
      break;
    }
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

size_t Tar::read(std::span<char> buffer) {
  size_t done = 0;
  while (done < buffer.size() && !broken_) {
    // A failing call loses what it had copied, so one tar block at a time keeps a cut-off member's bytes.
    const size_t wanted = std::min<size_t>(buffer.size() - done, 512 - position_ % 512);
    const la_ssize_t count = archive_read_data(archive_.get(), buffer.data() + done, wanted);
    if (count < 0) note_failure();
    if (count <= 0) break;
    done += count;
    position_ += count;
  }
  return done;
}

}  // namespace ramka
