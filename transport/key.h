#pragma once

#include <filesystem>
#include <string>

namespace ramka {

// One CURVE key pair, in Z85, that all roles of a cluster hold: each end admits only its own public key.
struct ClusterKey {
  std::string public_key;
  std::string secret_key;
  std::filesystem::path path;
};

// Never replaces a file.
void write_new_key(const std::filesystem::path& path);
ClusterKey read_key(const std::filesystem::path& path);

}  // namespace ramka
