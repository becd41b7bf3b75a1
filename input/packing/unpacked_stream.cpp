#include "input/packing/unpacked_stream.h"

#include <algorithm>

#include "runtime/errors/error.h"

namespace ramka {

UnpackedStream::UnpackedStream(Stream& source) : source_(source) {
  refill();
  codec_ = codec_for(buffer_);
  packed_ = codec_ != nullptr;
}

// Reads grow from small, since most files are opened only for a look at their head.
bool UnpackedStream::refill() {
  const size_t kept = input_.size();
  buffer_.erase(0, buffer_.size() - kept);
  source_.append_to(buffer_, refill_size_);
  refill_size_ = std::min<size_t>(refill_size_ * 4, 256U << 10U);
  input_ = buffer_;
  return input_.size() > kept;
}

bool UnpackedStream::start_member() {
  do {
    while (!input_.empty() && input_.front() == '\0') input_ = input_.subspan(1);  // padding
  } while (input_.size() < magic_size && refill());
  if (input_.empty()) return false;
  codec_ = codec_for({input_.data(), input_.size()});
  if (!codec_) throw Corrupt("the compressed data is followed by bytes that are no part of it");
  return true;
}

size_t UnpackedStream::read(std::span<char> buffer) {
  if (!packed_) {
    const size_t count = MemoryStream({input_.data(), input_.size()}, &source_).read(buffer);
    input_ = input_.subspan(std::min(count, input_.size()));
    return count;
  }
  std::span<char> output = buffer;
  while (!output.empty() && (codec_ || start_member())) {
    const bool starved = input_.empty() && !refill();
    const size_t room = output.size();
    if (codec_->decode(input_, output)) {
      codec_.reset();
    } else if (starved && output.size() == room) {
      break;
    }
  }
  return buffer.size() - output.size();
}

}  // namespace ramka
