#pragma once

#include <string>
#include <string_view>

#include "proto/counts.pb.h"

namespace ramka {

// One entry per cause, in bytewise order.
using Problems = google::protobuf::RepeatedPtrField<proto::Problem>;

inline constexpr std::string_view set_aside_cause =
    "the chunk that begins here kept making workers fail and was set aside; the next run tries it again";

void add_problem(Problems& problems, std::string_view cause, uint64_t line, std::string_view detail = {});
// Places that name no file yet get `path`.
void merge(Problems& into, const Problems& from, std::string_view path = {});
// "path:line: cause (detail)", and the other places.
std::string describe(const proto::Problem& problem);

}  // namespace ramka
