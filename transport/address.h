#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "input/bytes/file.h"

namespace ramka {

class Address {
 public:
  // Takes HOST:PORT, with or without "tcp://". To listen, the host may be `*` or left out, and the port 0.
  static Address tcp(const std::string& text);
  static Address in_process(const std::string& name);
  // A Unix socket, however long the folder's path is.
  static Address in_folder(const std::filesystem::path& folder, const std::string& name);

  [[nodiscard]] bool is_tcp() const { return !port_.empty(); }
  [[nodiscard]] bool is_ipv6() const { return host_.starts_with('['); }
  [[nodiscard]] const std::string& text() const { return text_; }
  // As ZeroMQ takes them.
  [[nodiscard]] std::string to_bind() const;
  [[nodiscard]] std::string to_dial() const;

 private:
  std::string text_;
  std::string host_;
  std::string port_;
  std::string endpoint_;
  std::shared_ptr<Descriptor> folder_;
};

std::string host_name();

}  // namespace ramka
