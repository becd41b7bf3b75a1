#pragma once

#include <map>
#include <span>

#include "coordinator/dispatch/blame.h"
#include "transport/message.h"

namespace ramka {

// A worker is one thread of a node: a process with one connection.
struct WorkerId {
  std::string node;
  uint32_t thread = 0;
  auto operator<=>(const WorkerId&) const = default;
};

inline std::span<const uint64_t> leases_in(const auto& message) {
  return {message.leases().data(), static_cast<size_t>(message.leases_size())};
}

// Who holds which chunk. It decides when to cut again, never what counts: the aggregator takes a tally with
// or without a lease, if it overlaps nothing.
class Leases {
 public:
  static constexpr auto lifetime = std::chrono::seconds(10);

  explicit Leases(uint64_t first_id) : next_id_(first_id) {}

  uint64_t grant(const WorkerId& worker, std::vector<Stretch> stretches, Clock::time_point now);
  // A lease that no report names in its lifetime lapses; a later report or failure still counts.
  void renew(const WorkerId& worker, std::span<const uint64_t> held, Clock::time_point now);
  // Their tally is on its way to the aggregator.
  void deliver(std::span<const uint64_t> ids, Clock::time_point now);
  // The aggregator has answered for them. Returns the node that held them, if any is known.
  std::optional<std::string> settle(std::span<const uint64_t> ids);
  // Ends a lease whose chunk failed, and those whose counts went with it. Returns what the chunk covered.
  std::vector<Stretch> fail(uint64_t id);
  // Ends all that the worker has not delivered. Returns what it may have been reading: the last chunk that it
  // began, and any that it was sent since.
  std::vector<Stretch> release(const WorkerId& worker);
  void expire(Clock::time_point now);
  void clear() { leases_.clear(); }

  // Whether every lease has ended or lapsed.
  [[nodiscard]] bool none_live() const;
  [[nodiscard]] bool any_delivered() const;
  // Whether a worker of the node is counting a suspect chunk.
  [[nodiscard]] bool tries_suspect(const std::string& node) const;

 private:
  enum class State { sent, held, delivered, lapsed };
  struct Lease {
    WorkerId worker;
    std::vector<Stretch> stretches;
    Clock::time_point expiry;
    State state = State::sent;
  };

  uint64_t next_id_;
  std::map<uint64_t, Lease> leases_;
};

}  // namespace ramka
