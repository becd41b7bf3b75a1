#pragma once

#include "proto/messages.pb.h"
#include "runtime/errors/error.h"

namespace ramka {

inline proto::Failure failure_of(const std::exception& error) {
  proto::Failure failure;
  failure.set_reason(describe(error));
  failure.set_resumable(is_interruption(error));
  return failure;
}

// Ends a role, with the failure that the run was closed for. `status` is that of the store then.
[[noreturn]] inline void raise(const proto::Failure& failure, const proto::Status& status) {
  if (failure.resumable()) throw Interruption("{}", failure.reason());
  throw Error("{}{}", failure.reason(),
              status.recount() == proto::NO_RECOUNT ? "" : "; the store keeps its earlier counts");
}

}  // namespace ramka
