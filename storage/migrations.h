#pragma once

#include "storage/shelves.h"

namespace ramka {

// Turns a record of an older store format into today's, through every step in between. A reader does so with
// each record that it reads, and a writer once, with all the records on the shelves below.
void upgrade(proto::File& file, int format);
void upgrade(proto::Content& content, int format);
void upgrade(proto::Status& status, int format);
// No format has changed the others.
inline void upgrade(google::protobuf::MessageLite& /*record*/, int /*format*/) {}

}  // namespace ramka
