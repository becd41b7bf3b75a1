#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "proto/messages.pb.h"

namespace zmq {
class message_t;
class socket_t;
}  // namespace zmq

namespace ramka {

using Clock = std::chrono::steady_clock;
using Duration = std::chrono::milliseconds;

// Raised with every change to the messages, or to what a worker would count from the same chunk.
inline constexpr uint32_t protocol_version = 2;
// For a frame sent to a listening role, and for one sent back.
inline constexpr size_t request_limit = 256U << 20U;
// For what encryption, or a relay, adds to a frame.
inline constexpr size_t frame_headroom = 1024;
inline constexpr size_t reply_limit = 1024U << 20U;

// Bytes that pass between sockets and threads without being copied.
class Payload {
 public:
  Payload() = default;
  explicit Payload(std::string bytes);
  explicit Payload(std::shared_ptr<zmq::message_t> frame) : frame_(std::move(frame)) {}
  [[nodiscard]] std::string_view bytes() const;
  [[nodiscard]] zmq::message_t share() const;

  template <typename Record>
  [[nodiscard]] bool parse(Record& record) const {
    return record.ParseFromArray(bytes().data(), static_cast<int>(bytes().size()));
  }

 private:
  std::shared_ptr<zmq::message_t> frame_;
};

struct Message {
  std::string peer;          // at a server: whom it is from, or for
  proto::Envelope envelope;  // its protocol is 0 if the message was malformed
  Payload payload;
};

// Whether it is too large for a listening role to take.
bool is_over_request_limit(const Message& message);

// Neither call blocks. Sending fails if the peer is gone or its queue is full: every sender tries again
// later.
bool send_frames(zmq::socket_t& socket, Message message);
std::optional<Message> receive_frames(zmq::socket_t& socket, bool with_peer);

}  // namespace ramka
