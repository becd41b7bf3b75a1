#pragma once

#include <gtest/gtest.h>

#include <filesystem>

#include "runtime/containers/hash.h"

namespace ramka {

// A new folder, for as long as this lives.
struct Scratch {
  Scratch() { create_directory(path); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { remove_all(path); }

  const std::filesystem::path path = std::filesystem::path(testing::TempDir()) / std::to_string(random_id());
};

}  // namespace ramka
