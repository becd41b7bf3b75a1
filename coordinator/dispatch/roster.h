#pragma once

#include "coordinator/dispatch/leases.h"

namespace ramka {

// The nodes that have dialled a coordinator, and what their workers last said.
class Roster {
 public:
  struct Worker {
    proto::WorkerState state;
    std::optional<Clock::time_point> asked;  // for a chunk, and not yet answered
    std::optional<uint64_t> under_way;       // the lease of a chunk that was sent to it, until it names that

    [[nodiscard]] bool is_idle() const { return asked && state.chunks() == 0; }
  };
  struct Node {
    std::map<uint32_t, Worker> workers;  // by thread
    Clock::time_point joined;
    Clock::time_point heard;
    uint64_t tallies = 0;  // that were accepted
    bool failing = false;  // since the last of them

    // Whether it is neither frozen nor cut off.
    [[nodiscard]] bool is_present(Clock::time_point now) const {
      return now - heard < std::chrono::seconds(3);
    }
  };

  void note_report(const WorkerId& id, const proto::Report& report, bool asks, Clock::time_point now);
  // The worker has shown that it got these chunks.
  void note_arrival(const WorkerId& id, std::span<const uint64_t> leases);
  void remove(const WorkerId& id);

  // Of the asking workers of those nodes that `may_serve`, one with nothing to count, or else the one that
  // has waited longest.
  [[nodiscard]] std::optional<WorkerId> first_in_line(
      const std::function<bool(const std::string&)>& may_serve) const;
  [[nodiscard]] bool any_idle() const;
  [[nodiscard]] proto::Activity activity(Clock::time_point now) const;

  std::map<std::string, Node> nodes;  // by peer
};

}  // namespace ramka
