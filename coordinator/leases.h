#pragma once

#include <map>
#include <set>
#include <span>

#include "coordinator/planner.h"
#include "transport/message.h"

namespace ramka {

// Who holds which chunk, and which chunks make workers fail. It decides when to cut again, never what counts:
// the aggregator takes a tally with or without a lease, if it overlaps nothing.
class Leases {
 public:
  static constexpr auto lifetime = std::chrono::seconds(10);
  static constexpr int strikes_allowed = 3;

  explicit Leases(uint64_t first_id) : next_id_(first_id) {}

  uint64_t grant(const std::string& worker, const proto::Chunk& chunk, Clock::time_point now);
  // A lease that no report names in its lifetime lapses; a later report or failure still counts.
  void renew(const std::string& worker, std::span<const uint64_t> held, Clock::time_point now);
  // Their tally is on its way to the aggregator.
  void deliver(std::span<const uint64_t> ids, Clock::time_point now);
  void settle(std::span<const uint64_t> ids);
  void release(const std::string& worker);
  void expire(Clock::time_point now);
  void clear() { leases_.clear(); }

  // A worker reports that the chunk made it fail. Silence never counts so: that is how pre-emption looks.
  void strike(uint64_t id, const std::string& reason);

  // But for those that have lapsed.
  [[nodiscard]] bool empty() const;
  [[nodiscard]] bool any_delivered() const;
  [[nodiscard]] const std::set<std::string>& suspects() const { return suspects_; }

  struct Part {
    std::string file;
    Range range;
    uint64_t line = 0;
    int strikes = 0;
    std::string reason;
  };
  [[nodiscard]] std::vector<Part> set_aside() const;

 private:
  enum class State { sent, held, delivered, lapsed };
  struct Lease {
    std::string worker;
    std::vector<Part> parts;
    Clock::time_point expiry;
    State state = State::sent;
  };

  uint64_t next_id_;
  std::map<uint64_t, Lease> leases_;
  std::set<std::string> suspects_;
  std::vector<Part> struck_;
};

}  // namespace ramka
