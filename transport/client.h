#pragma once

#include "transport/network.h"

namespace ramka {

inline constexpr Duration default_deadline = std::chrono::seconds(60);
inline constexpr Duration no_deadline = std::chrono::hours(24 * 365);

// The other end is silent, or has refused.
class LinkFailure : public Error {
  using Error::Error;
};

// The dialling end of a link. It reconnects by itself, but messages can be lost when it does.
class Client {
 public:
  // `role` names the other end in messages.
  Client(Network& network, Address address, std::string role, Duration deadline);
  ~Client();

  void send(proto::Envelope envelope, Payload payload = {});
  // Throws LinkFailure on a refusal, a wrong key or protocol version, and when nothing has come for the whole
  // deadline. Time between calls counts for a second at most.
  std::optional<Message> receive(Duration timeout);
  [[nodiscard]] Pollable pollable() const;
  [[nodiscard]] Duration silence() const { return std::chrono::duration_cast<Duration>(silence_); }

 private:
  void connect();
  void close(Duration linger);
  void watch_handshakes();
  [[noreturn]] void fail(const std::string& reason);

  Network& network_;
  Address address_;
  std::string role_;
  Duration deadline_;
  std::unique_ptr<zmq::socket_t> socket_;
  std::unique_ptr<zmq::socket_t> monitor_;

  Clock::time_point checked_ = Clock::now();
  Clock::duration silence_{};
  Clock::duration silence_at_connect_{};
  int failed_handshakes_ = 0;  // since the last good one
  bool ever_heard_ = false;
};

}  // namespace ramka
