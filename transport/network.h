#pragma once

#include <optional>
#include <thread>

#include "transport/address.h"
#include "transport/key.h"
#include "transport/message.h"

namespace zmq {
class context_t;
}

namespace ramka {

// What a loop can wait on: a socket or a file descriptor.
struct Pollable {
  void* socket = nullptr;
  int descriptor = -1;
};

void wait_for_any(std::initializer_list<Pollable> sources, Duration timeout);

// The sockets of one process. It must outlive them. TCP needs a key: there is no way to use it unencrypted.
class Network {
 public:
  explicit Network(std::optional<ClusterKey> key = {});
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  ~Network();

  // `type` is ZMQ_ROUTER or the like.
  std::unique_ptr<zmq::socket_t> new_socket(int type);
  // Call before binding or connecting to `address`.
  void secure(zmq::socket_t& socket, const Address& address, bool server) const;
  [[nodiscard]] std::string key_file() const { return key_ ? key_->path.string() : ""; }

 private:
  std::optional<ClusterKey> key_;
  std::unique_ptr<zmq::context_t> context_;
  std::thread doorkeeper_;
};

}  // namespace ramka
