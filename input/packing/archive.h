#pragma once

#include <exception>
#include <memory>
#include <optional>

#include "input/bytes/file.h"

struct archive;

namespace ramka {

// The regular files of a zip or of an unpacked tar stream, in order; several tars in a row count as one. As a
// stream, it gives the current member's bytes.
class Archive : public Stream {
 public:
  struct Member {
    std::string name;
    FileStamp stamp;  // a zip that was written to a pipe gives the size 0
  };

  explicit Archive(Stream& source);
  // Moves to the next member. At the end, `cut_off()` tells whether any may have been missed.
  std::optional<Member> next();
  // Throws Corrupt, or BadText for a member that cannot be unpacked at all.
  size_t read(std::span<char> buffer) override;
  [[nodiscard]] bool cut_off() const override { return broken_; }
  [[nodiscard]] bool is_zip() const;

 private:
  std::string_view next_block();
  void note_failure();
  [[nodiscard]] bool tar_ends_rightly() const;
  [[nodiscard]] bool zip_ends_rightly() const;

  MeteredStream source_;
  std::string block_;
  std::string block_before_;
  bool source_ended_ = false;
  std::exception_ptr failure_;  // thrown by source_, and carried past the C library
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  uint64_t entries_ = 0;   // of any kind
  uint64_t position_ = 0;  // in the member
  bool broken_ = false;
};

bool is_archive(std::string_view head);

}  // namespace ramka
