#pragma once

#include "corpus/format/format.h"

namespace ramka {

// What a file is that no format could read, whatever the formats are: UTF-16, binary data and the like.
std::optional<proto::Cause> foreign_bytes_in(std::string_view head);
// What a file seems to be that no format has taken for its own.
proto::Fault diagnose(const Head& head);

}  // namespace ramka
