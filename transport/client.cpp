#include "transport/client.h"

#include <zmq_addon.hpp>

#include <cstring>

#include "runtime/containers/hash.h"
#include "runtime/errors/error.h"

namespace ramka {

using namespace std::chrono_literals;

Client::Client(Network& network, Address address, std::string role, Duration deadline)
    : network_(network), address_(std::move(address)), role_(std::move(role)), deadline_(deadline) {
  connect();
}

// Last words get a moment to leave, unless nobody seems to be there.
Client::~Client() { close(ever_heard_ && silence_ < 2s ? 1500ms : 0ms); }

void Client::close(Duration linger) {
  if (!socket_) return;
  // A monitor that nobody reads would block ZeroMQ's own thread.
  if (monitor_) zmq_socket_monitor(socket_->handle(), nullptr, 0);
  const int milliseconds = static_cast<int>(linger.count());
  zmq_setsockopt(socket_->handle(), ZMQ_LINGER, &milliseconds, sizeof milliseconds);
  monitor_.reset();
  socket_.reset();
}

void Client::connect() {
  close(0ms);
  silence_at_connect_ = silence_;
  socket_ = network_.new_socket(ZMQ_DEALER);
  socket_->set(zmq::sockopt::linger, 0);
  socket_->set(zmq::sockopt::maxmsgsize, static_cast<int64_t>(reply_limit));
  socket_->set(zmq::sockopt::reconnect_ivl_max, 500);
  network_.secure(*socket_, address_, false);
  if (address_.is_tcp()) {
    socket_->set(zmq::sockopt::connect_timeout, 3000);
    check_spare_descriptors(3);  // for the monitor's two ends and the connection, where a lack would not show
    const std::string events = fmt::format("inproc://monitor-{}", random_id());
    zmq_socket_monitor(socket_->handle(), events.c_str(),
                       ZMQ_EVENT_HANDSHAKE_SUCCEEDED | ZMQ_EVENT_HANDSHAKE_FAILED_NO_DETAIL |
                           ZMQ_EVENT_HANDSHAKE_FAILED_PROTOCOL | ZMQ_EVENT_HANDSHAKE_FAILED_AUTH);
    monitor_ = network_.new_socket(ZMQ_PAIR);
    monitor_->connect(events);
  }
  try {
    socket_->connect(address_.to_dial());
  } catch (const zmq::error_t& error) {
    throw UsageError("cannot dial {}: {}; write HOST:PORT", address_.text(), error.what());
  }
}

void Client::fail(const std::string& reason) {
  ever_heard_ = false;
  throw LinkFailure("the {} at {} {}", role_, address_.text(), reason);
}

void Client::send(proto::Envelope envelope, Payload payload) {
  Message message{{}, std::move(envelope), std::move(payload)};
  if (is_over_request_limit(message)) {
    throw Error(
        "a message for the {} is over the limit of {} MB; use a smaller --chunk-size, or add the files in "
        "several runs",
        role_, request_limit >> 20U);
  }
  send_frames(*socket_, std::move(message));
}

void Client::watch_handshakes() {
  std::vector<zmq::message_t> frames;
  for (; monitor_ && zmq::recv_multipart(*monitor_, std::back_inserter(frames), zmq::recv_flags::dontwait);
       frames.clear()) {
    uint16_t event = 0;
    std::memcpy(&event, frames.front().data(), sizeof event);
    // A wrong key looks like a peer that died at that moment, so it must happen again and again.
    const int weight = event == ZMQ_EVENT_HANDSHAKE_FAILED_NO_DETAIL ? 1 : 100;
    failed_handshakes_ = event == ZMQ_EVENT_HANDSHAKE_SUCCEEDED ? 0 : failed_handshakes_ + weight;
  }
  if (failed_handshakes_ >= 8 ? !ever_heard_ || silence_ >= deadline_
                              : failed_handshakes_ >= 2 && silence_ >= deadline_) {
    fail(fmt::format("does not accept the key in {}, or is not ramka; give every role the same key file",
                     network_.key_file()));
  }
}

std::optional<Message> Client::receive(Duration timeout) {
  if (timeout > 0ms) wait_for_any({pollable()}, timeout);
  const auto now = Clock::now();
  silence_ += std::min<Clock::duration>(now - std::exchange(checked_, now), timeout + 1s);
  if (auto message = receive_frames(*socket_, false)) {
    const proto::Envelope& envelope = message->envelope;
    if (envelope.protocol() == 0) return std::nullopt;
    if (envelope.protocol() != protocol_version) {
      fail(fmt::format("speaks protocol version {}, not {}; run the same ramka everywhere",
                       envelope.protocol(), protocol_version));
    }
    if (envelope.has_refusal()) fail("says: " + envelope.refusal());
    silence_ = silence_at_connect_ = {};
    ever_heard_ = true;
    return message;
  }
  watch_handshakes();
  if (silence_ >= deadline_) {
    fail(fmt::format("has not answered for {:g} s; check that it runs and can be reached, or raise --timeout",
                     std::chrono::duration<double>(deadline_).count()));
  }
  // After some faults ZeroMQ never dials again, and a dead connection can look alive for minutes. Each new
  // one gets twice as long, since a large message on a slow link looks the same.
  const auto first_patience = std::clamp<Duration>(deadline_ / 3, 2s, 20s);
  if (address_.is_tcp() && silence_ > silence_at_connect_ * 2 + first_patience) connect();
  return std::nullopt;
}

Pollable Client::pollable() const { return {socket_->handle()}; }

}  // namespace ramka
