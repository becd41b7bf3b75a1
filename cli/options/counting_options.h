#pragma once

// The options that `run` shares with the roles that it starts, and with `parse`.

#include "cli/options/command.h"
#include "coordinator/coordinator.h"

namespace ramka {

struct InputOptions {
  std::vector<std::string> corpus;
  std::optional<std::string> grammar;
  std::optional<std::string> format;
  std::optional<std::string> encoding;
  std::optional<std::string> columns;

  void declare(Command& command);
  // Throws if the corpus is missing or an option or the grammar is wrong.
  [[nodiscard]] proto::Settings settings() const;
};

struct CountingOptions {
  InputOptions input;
  uint64_t chunk_size = CoordinatorOptions().chunk_size;
  bool no_evidence = false;
  bool fresh = false;
  bool allow_overlap = false;

  void declare(Command& command);
  [[nodiscard]] CoordinatorOptions for_coordinator() const;
};

struct ClusterOptions {
  std::string key_file;
  double timeout = std::chrono::duration<double>(default_deadline).count();

  // Returns the option --key.
  Option declare(Command& command, bool dials);
  [[nodiscard]] std::optional<ClusterKey> key() const;
  [[nodiscard]] Duration deadline() const { return Duration(static_cast<int64_t>(timeout * 1000)); }
};

struct ListenOptions {
  std::string address;
  std::string address_file;

  // Returns the option --listen.
  Option declare(Command& command, const std::string& help);
  void listen(Server& server) const;
};

}  // namespace ramka
