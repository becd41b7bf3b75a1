#include "transport/network.h"

#include <zmq_addon.hpp>

#include <array>

#include "runtime/errors/error.h"
#include "runtime/threads/parallel.h"

namespace ramka {
namespace {

// Answers ZeroMQ's authentication requests (RFC 27). Without it, knowing the public key would be enough to
// get in.
void keep_door(zmq::socket_t socket, const std::string& public_key) {
  constexpr size_t client_key = 6;
  std::array<uint8_t, 32> expected{};
  zmq_z85_decode(expected.data(), public_key.c_str());
  while (true) {
    try {
      std::vector<zmq::message_t> request;
      if (!zmq::recv_multipart(socket, std::back_inserter(request)) || request.size() < 2) continue;
      const bool admitted = request.size() == client_key + 1 &&
                            request[client_key - 1].to_string_view() == "CURVE" &&
                            request[client_key] == zmq::message_t(expected.data(), expected.size());
      const std::array<std::string, 6> reply{"1.0", request[1].to_string(), admitted ? "200" : "400", "", "",
                                             ""};
      for (const std::string& frame : reply) {
        socket.send(zmq::buffer(frame),
                    &frame == &reply.back() ? zmq::send_flags::none : zmq::send_flags::sndmore);
      }
    } catch (const zmq::error_t& error) {
      if (error.num() != EINTR) return;  // the context is closing
    }
  }
}

}  // namespace

void wait_for_any(std::initializer_list<Pollable> sources, Duration timeout) {
  std::vector<zmq_pollitem_t> items;
  for (const Pollable source : sources) items.push_back({source.socket, source.descriptor, ZMQ_POLLIN, 0});
  zmq_poll(items.data(), static_cast<int>(items.size()), timeout.count());
}

Network::Network(std::optional<ClusterKey> key) : key_(std::move(key)) {
  // ZeroMQ aborts if it cannot get the threads and descriptors that its first socket starts, so try them
  // first.
  check_spare_descriptors(8);
  check_spare_threads(3);
  context_ = std::make_unique<zmq::context_t>();
  const auto door = new_socket(ZMQ_REP);
  door->set(zmq::sockopt::linger, 0);
  if (!key_) return;
  door->bind("inproc://zeromq.zap.01");
  doorkeeper_ = std::thread(keep_door, std::move(*door), key_->public_key);
}

std::unique_ptr<zmq::socket_t> Network::new_socket(int type) {
  try {
    return std::make_unique<zmq::socket_t>(*context_, type);
  } catch (const zmq::error_t& error) {
    check_shortage(error.num());
    throw;
  }
}

Network::~Network() {
  context_->shutdown();
  if (doorkeeper_.joinable()) doorkeeper_.join();
}

void Network::secure(zmq::socket_t& socket, const Address& address, bool server) const {
  if (!address.is_tcp()) return;
  if (!key_)
    throw UsageError("{} needs the cluster key: add --key FILE (`ramka keygen FILE` makes one)",
                     address.text());
  socket.set(zmq::sockopt::ipv6, address.is_ipv6());
  socket.set(zmq::sockopt::tcp_keepalive, 1);
  socket.set(zmq::sockopt::tcp_keepalive_idle, 30);
  socket.set(zmq::sockopt::curve_secretkey, key_->secret_key);
  if (server) {
    socket.set(zmq::sockopt::curve_server, true);
    socket.set(zmq::sockopt::zap_domain, "ramka");
    // ZMQ_ZAP_ENFORCE_DOMAIN, a draft option: should the doorkeeper be gone, nobody gets in.
    constexpr int enforce_domain = 93;
    const int yes = 1;
    zmq_setsockopt(socket.handle(), enforce_domain, &yes, sizeof yes);
  } else {
    socket.set(zmq::sockopt::curve_publickey, key_->public_key);
    socket.set(zmq::sockopt::curve_serverkey, key_->public_key);
  }
}

}  // namespace ramka
