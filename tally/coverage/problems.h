#pragma once

#include <string>
#include <string_view>

#include "runtime/errors/fault.h"

namespace ramka {

// One entry for each cause and its terms, in order of those.
using Problems = google::protobuf::RepeatedPtrField<proto::Problem>;

void add_problem(Problems& problems, const proto::Fault& fault, std::string_view path = {});
// Places that name no file yet get `path`.
void merge(Problems& into, const Problems& from, std::string_view path = {});
// "path:line: cause (detail)", and the other places.
std::string describe(const proto::Problem& problem);

}  // namespace ramka
