#pragma once

#include <string>
#include <vector>

#include "proto/manifest.pb.h"

namespace ramka {

// Sorts them, and drops repeats.
proto::Paths pack_paths(std::vector<std::string> paths);
std::vector<std::string> unpack_paths(const proto::Paths& packed);

}  // namespace ramka
