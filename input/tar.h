#pragma once

#include <exception>
#include <memory>
#include <optional>

#include "input/file.h"

struct archive;

namespace ramka {

// The regular files of an unpacked tar stream, in order. As a stream, it gives the current member's bytes.
class Tar : public Stream {
 public:
  struct Member {
    std::string name;
    FileStamp stamp;
  };

  explicit Tar(Stream& source);
  // Moves to the next member. At the end, `cut_off()` tells whether the archive was whole.
  std::optional<Member> next();
  size_t read(std::span<char> buffer) override;
  [[nodiscard]] bool cut_off() const override { return broken_; }

 private:
  void note_failure();

  Stream& source_;
  std::string block_;
  std::exception_ptr failure_;  // thrown by source_, and carried past the C library
  std::unique_ptr<archive, int (*)(archive*)> archive_;
  uint64_t position_ = 0;  // in the member
  bool broken_ = false;
};

bool is_tar(std::string_view head);

}  // namespace ramka
