#pragma once

#include <optional>
#include <string_view>

#include "proto/manifest.pb.h"

namespace ramka {

struct Recognition {
  proto::Layout layout;
  // For NO_CORPUS: what the file seems to be. Otherwise, if set: why it cannot be read.
  std::optional<proto::Fault> objection;
};

// The format that the head of a file has the shape of. `asked` holds the columns, and the format if one was
// named. The head is the `whole` file, or else may end inside a line.
Recognition guess_format(std::string_view head, bool whole, const proto::Layout& asked);

}  // namespace ramka
