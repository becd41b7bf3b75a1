#include "transport/message.h"

#include <zmq_addon.hpp>

#include <atomic>

namespace ramka {
namespace {

// ZeroMQ orders a send before its receipt, but where ThreadSanitizer cannot see it. This does so in plain
// sight.
std::atomic<uint64_t> messages_sent;

}  // namespace

Payload::Payload(std::string bytes) {
  auto* owned = new std::string(std::move(bytes));
  const auto release = [](void*, void* hint) { delete static_cast<std::string*>(hint); };
  frame_ = std::make_shared<zmq::message_t>(owned->data(), owned->size(), release, owned);
}

std::string_view Payload::bytes() const { return frame_ ? frame_->to_string_view() : std::string_view(); }

zmq::message_t Payload::share() const {
  zmq::message_t copy;
  if (frame_) copy.copy(*frame_);
  return copy;
}

bool is_over_request_limit(const Message& message) {
  return std::max(message.envelope.ByteSizeLong() + frame_headroom, message.payload.bytes().size()) >
         request_limit;
}

bool send_frames(zmq::socket_t& socket, Message message) {
  message.envelope.set_protocol(protocol_version);
  std::vector<zmq::message_t> frames;
  if (!message.peer.empty()) frames.emplace_back(message.peer);
  frames.emplace_back(message.envelope.SerializeAsString());
  frames.push_back(message.payload.share());
  messages_sent.fetch_add(1, std::memory_order_release);
  try {
    return zmq::send_multipart(socket, frames, zmq::send_flags::dontwait).has_value();
  } catch (const zmq::error_t& error) {
    if (error.num() != EHOSTUNREACH && error.num() != EINTR) throw;
    return false;
  }
}

std::optional<Message> receive_frames(zmq::socket_t& socket, bool with_peer) {
  std::vector<zmq::message_t> frames;
  try {
    if (!zmq::recv_multipart(socket, std::back_inserter(frames), zmq::recv_flags::dontwait))
      return std::nullopt;
  } catch (const zmq::error_t& error) {
    if (error.num() != EINTR) throw;
    return std::nullopt;
  }
  std::ignore = messages_sent.load(std::memory_order_acquire);
  Message message;
  if (with_peer) message.peer = frames.front().to_string();
  const size_t first = with_peer ? 1 : 0;
  if (frames.size() == first + 2 &&
      message.envelope.ParseFromArray(frames[first].data(), static_cast<int>(frames[first].size()))) {
    message.payload = Payload(std::make_shared<zmq::message_t>(std::move(frames.back())));
  } else {
    message.envelope.Clear();
  }
  return message;
}

}  // namespace ramka
