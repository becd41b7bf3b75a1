#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "input/bytes/file.h"
#include "proto/messages.pb.h"

namespace ramka {

// The files of one binary corpus, which share a prefix.
class PoliqarpFiles {
 public:
  static constexpr std::string_view segment_table = ".poliqarp.corpus.image";

  // The segment table's path, given the prefix or any file of the corpus; it need not exist.
  static std::optional<std::filesystem::path> table_for(const std::filesystem::path& path);

  // Throws if a needed file is missing or too large for memory, or the version is not 1 or 2.
  explicit PoliqarpFiles(const std::filesystem::path& table);

  // `name` is what follows "PREFIX.poliqarp.".
  [[nodiscard]] std::filesystem::path path_of(std::string_view name) const;
  [[nodiscard]] proto::PoliqarpDictionaries::Dictionary dictionary(std::string_view name) const;
  [[nodiscard]] proto::PoliqarpDictionaries dictionaries() const;
  // All that counts depend on.
  [[nodiscard]] const std::vector<std::filesystem::path>& parts() const { return parts_; }
  // Of all those, in bytes.
  [[nodiscard]] uint64_t size() const;
  [[nodiscard]] uint32_t version() const { return version_; }

 private:
  void read_definition(const std::filesystem::path& path);

  std::string prefix_;
  std::string sets_;
  uint32_t version_ = 1;
  std::vector<std::filesystem::path> parts_;
};

}  // namespace ramka
