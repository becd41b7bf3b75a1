#include "transport/server.h"

#include <zmq.hpp>

#include "runtime/errors/error.h"

namespace ramka {
namespace {

// Empty if there is none.
std::string objection_to(const Message& message) {
  const uint32_t version = message.envelope.protocol();
  if (version == 0) return "the message is malformed";
  if (version != protocol_version) {
    return fmt::format("it speaks protocol version {}, not {}; run the same ramka everywhere",
                       protocol_version, version);
  }
  if (is_over_request_limit(message))
    return fmt::format("the message is over the limit of {} MB", request_limit >> 20U);
  return {};
}

}  // namespace

Server::Server(Network& network) : network_(network), socket_(network.new_socket(ZMQ_ROUTER)) {
  socket_->set(zmq::sockopt::linger, 1000);
  socket_->set(zmq::sockopt::router_mandatory, true);
  socket_->set(zmq::sockopt::maxmsgsize, static_cast<int64_t>(request_limit + frame_headroom));
  socket_->set(zmq::sockopt::backlog, 1024);
}

Server::~Server() = default;

std::string Server::listen(const Address& address) {
  network_.secure(*socket_, address, true);
  check_spare_descriptors(2);  // ZeroMQ aborts if it has none to list the interfaces with
  try {
    socket_->bind(address.to_bind());
  } catch (const zmq::error_t& error) {
    check_shortage(error.num());
    if (!address.is_tcp()) throw Interruption("{}: cannot be made: {}", address.text(), error.what());
    throw Error("cannot listen on {}: {}; choose a free port and an address of this machine", address.text(),
                error.what());
  }
  addresses_.push_back(address);
  const std::string endpoint = socket_->get(zmq::sockopt::last_endpoint);
  return endpoint.substr(endpoint.find("//") + 2);
}

std::optional<Message> Server::receive() {
  while (auto message = receive_frames(*socket_, true)) {
    const std::string objection = objection_to(*message);
    if (objection.empty()) return message;
    refuse(message->peer, objection);
  }
  return std::nullopt;
}

bool Server::send(Message message) { return send_frames(*socket_, std::move(message)); }

void Server::refuse(const std::string& peer, const std::string& reason) {
  Message refusal{peer};
  refusal.envelope.set_refusal(reason);
  send(std::move(refusal));
}

Pollable Server::pollable() const { return {socket_->handle()}; }

}  // namespace ramka
