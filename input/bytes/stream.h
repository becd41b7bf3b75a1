#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace ramka {

class Digest;

// Bytes in order: the one layer under every reader.
class Stream {
 public:
  Stream() = default;
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  virtual ~Stream() = default;

  // Fills `buffer`, or less of it only at the end.
  virtual size_t read(std::span<char> buffer) = 0;
  // After the end: whether it came sooner than the data's own framing says.
  [[nodiscard]] virtual bool cut_off() const { return false; }

  // Adds up to `count` bytes to `text`; false if the end came first.
  bool append_to(std::string& text, size_t count);
  // Reads to the end, and keeps nothing.
  void drain();
};

// Some bytes in memory, then those of `rest`, if any. Owns neither.
class MemoryStream : public Stream {
 public:
  explicit MemoryStream(std::string_view bytes, Stream* rest = nullptr) : bytes_(bytes), rest_(rest) {}
  size_t read(std::span<char> buffer) override;
  [[nodiscard]] bool cut_off() const override { return rest_ != nullptr && rest_->cut_off(); }

 private:
  std::string_view bytes_;
  Stream* rest_;
};

// Counts the bytes that pass through, and adds them to `digest` if there is one.
class MeteredStream : public Stream {
 public:
  explicit MeteredStream(Stream& source, Digest* digest = nullptr) : source_(source), digest_(digest) {}
  size_t read(std::span<char> buffer) override;
  [[nodiscard]] bool cut_off() const override { return source_.cut_off(); }
  [[nodiscard]] uint64_t count() const { return count_; }

 private:
  Stream& source_;
  Digest* digest_;
  uint64_t count_ = 0;
};

}  // namespace ramka
