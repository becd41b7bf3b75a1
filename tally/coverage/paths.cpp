#include "tally/coverage/paths.h"

#include <algorithm>
#include <utility>

namespace ramka {

proto::Paths pack_paths(std::vector<std::string> paths) {
  std::ranges::sort(paths);
  proto::Paths packed;
  for (std::string_view before; const std::string& path : paths) {
    if (path == before) continue;
    const size_t shared = std::ranges::mismatch(path, std::exchange(before, path)).in1 - path.begin();
    packed.add_shared(shared);
    packed.add_rests(path.substr(shared));
  }
  return packed;
}

std::vector<std::string> unpack_paths(const proto::Paths& packed) {
  std::vector<std::string> paths;
  std::string path;
  for (int i = 0; i < std::min(packed.shared_size(), packed.rests_size()); ++i) {
    path = path.substr(0, packed.shared(i)) + packed.rests(i);
    paths.push_back(path);
  }
  return paths;
}

}  // namespace ramka
