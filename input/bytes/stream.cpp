#include "input/bytes/stream.h"

#include <array>

#include "runtime/containers/hash.h"

namespace ramka {

bool Stream::append_to(std::string& text, size_t count) {
  const size_t before = text.size();
  text.resize(before + count);
  const size_t got = read({text.data() + before, count});
  text.resize(before + got);
  return got == count;
}

void Stream::drain() {
  std::array<char, 128U << 10U> buffer;
  while (read(buffer) == buffer.size()) continue;
}

size_t MemoryStream::read(std::span<char> buffer) {
  const size_t count = bytes_.copy(buffer.data(), buffer.size());
  bytes_.remove_prefix(count);
  return count < buffer.size() && rest_ != nullptr ? count + rest_->read(buffer.subspan(count)) : count;
}

size_t MeteredStream::read(std::span<char> buffer) {
  const size_t count = source_.read(buffer);
  count_ += count;
  if (digest_ != nullptr) digest_->add({buffer.data(), count});
  return count;
}

}  // namespace ramka
