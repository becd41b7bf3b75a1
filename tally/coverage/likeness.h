#pragma once

#include <functional>

#include "proto/texts.pb.h"

namespace ramka {

// Shows each file's prints to a visitor: in one piece, or in several that follow each other in order.
using PrintScan = std::function<void(const std::function<void(const proto::Prints&)>&)>;

// Finds the files that have just the same sentences, and those that have much of their text in another. A
// shared opening alone does not count, unless it is nearly all of one of them. Of a file that is only an
// `opening`, any likeness is reported, so that more of it can be read.
//
// It scans twice, and keeps a few hundred bytes for each file. Groups are in the order of the scan.
proto::Likenesses find_likenesses(const PrintScan& scan);

}  // namespace ramka
