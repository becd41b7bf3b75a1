#pragma once

#include "transport/network.h"

namespace ramka {

// The listening end of any number of links. One thread uses it at a time.
class Server {
 public:
  explicit Server(Network& network);
  ~Server();

  // Returns the address as bound, with the port that was chosen for 0.
  std::string listen(const Address& address);
  // Refuses, and passes over, what is malformed or of another protocol version.
  std::optional<Message> receive();
  bool send(Message message);
  void refuse(const std::string& peer, const std::string& reason);
  [[nodiscard]] Pollable pollable() const;

 private:
  Network& network_;
  std::vector<Address> addresses_;
  std::unique_ptr<zmq::socket_t> socket_;
};

}  // namespace ramka
