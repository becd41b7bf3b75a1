#include "transport/address.h"

#include <absl/strings/numbers.h>
#include <fcntl.h>
#include <netdb.h>
#include <unistd.h>

#include <array>

#include "runtime/errors/error.h"

namespace ramka {

Address Address::tcp(const std::string& text) {
  Address address;
  address.text_ = text.starts_with("tcp://") ? text.substr(6) : text;
  const size_t colon = address.text_.rfind(':');
  address.host_ = address.text_.substr(0, colon);
  address.port_ = colon == std::string::npos ? "" : address.text_.substr(colon + 1);
  if (address.port_ == "*") address.port_ = "0";
  uint32_t port = 0;
  if (!absl::SimpleAtoi(address.port_, &port) || port > 65535 ||
      address.host_.find_first_of("/; ") != std::string::npos) {
    throw UsageError("'{}' is no address; write HOST:PORT, such as node1:7700", text);
  }
  return address;
}

Address Address::in_process(const std::string& name) {
  Address address;
  address.text_ = name;
  address.endpoint_ = "inproc://" + name;
  return address;
}

Address Address::in_folder(const std::filesystem::path& folder, const std::string& name) {
  Address address;
  address.text_ = folder / name;
  address.folder_ = std::make_shared<Descriptor>(Descriptor::open(folder, O_PATH | O_DIRECTORY));
  address.endpoint_ = fmt::format("ipc:///proc/self/fd/{}/{}", address.folder_->number(), name);
  return address;
}

// ZeroMQ looks up a host's name only to dial it.
std::string Address::to_bind() const {
  if (!is_tcp()) return endpoint_;
  const std::string port = port_ == "0" ? "*" : port_;
  if (host_.empty() || host_ == "*") return "tcp://*:" + port;
  const addrinfo hints{.ai_family = AF_INET};
  addrinfo* found = nullptr;
  std::array<char, NI_MAXHOST> numeric{};
  if (getaddrinfo(host_.c_str(), nullptr, &hints, &found) != 0)
    return fmt::format("tcp://{}:{}", host_, port);
  getnameinfo(found->ai_addr, found->ai_addrlen, numeric.data(), numeric.size(), nullptr, 0, NI_NUMERICHOST);
  freeaddrinfo(found);
  return fmt::format("tcp://{}:{}", numeric.data(), port);
}

std::string Address::to_dial() const {
  if (!is_tcp()) return endpoint_;
  if (host_.empty() || host_ == "*" || port_ == "0")
    throw UsageError("'{}' cannot be dialled; name a host and its port", text_);
  return "tcp://" + text_;
}

std::string host_name() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return name.data();
}

}  // namespace ramka
