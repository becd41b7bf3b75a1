#include "coordinator/dispatch/leases.h"

#include <algorithm>

namespace ramka {

uint64_t Leases::grant(const WorkerId& worker, std::vector<Stretch> stretches, Clock::time_point now) {
  leases_[next_id_] = {worker, std::move(stretches), now + lifetime};
  return next_id_++;
}

void Leases::renew(const WorkerId& worker, std::span<const uint64_t> held, Clock::time_point now) {
  for (const uint64_t id : held) {
    const auto lease = leases_.find(id);
    if (lease == leases_.end() || lease->second.state == State::delivered) continue;
    lease->second.worker = worker;  // it may have come back over a new connection
    lease->second.state = State::held;
    lease->second.expiry = now + lifetime;
  }
}

void Leases::deliver(std::span<const uint64_t> ids, Clock::time_point now) {
  for (const uint64_t id : ids) {
    if (const auto lease = leases_.find(id); lease != leases_.end()) {
      lease->second.state = State::delivered;
      lease->second.expiry = now + lifetime * 3;
    }
  }
}

std::optional<std::string> Leases::settle(std::span<const uint64_t> ids) {
  std::optional<std::string> node;
  for (const uint64_t id : ids) {
    if (const auto lease = leases_.extract(id)) node = lease.mapped().worker.node;
  }
  return node;
}

std::vector<Stretch> Leases::fail(uint64_t id) {
  const auto failed = leases_.extract(id);
  if (!failed) return {};
  // The worker has dropped its whole tally, but still has any chunk that it has not begun.
  std::erase_if(leases_, [&](const auto& other) {
    return other.second.worker == failed.mapped().worker && other.second.state == State::held;
  });
  return failed.mapped().stretches;
}

std::vector<Stretch> Leases::release(const WorkerId& worker) {
  std::vector<Stretch> at_work;
  std::erase_if(leases_, [&](const auto& entry) {
    const Lease& lease = entry.second;
    if (lease.worker != worker || lease.state == State::delivered) return false;
    if (lease.state != State::sent) at_work.clear();
    at_work.insert(at_work.end(), lease.stretches.begin(), lease.stretches.end());
    return true;
  });
  return at_work;
}

void Leases::expire(Clock::time_point now) {
  // A chunk may keep its worker silent for long before it kills it, so lapsed leases are remembered.
  constexpr auto memory = std::chrono::hours(1);
  std::erase_if(leases_, [&](const auto& lease) { return lease.second.expiry + memory < now; });
  for (auto& [id, lease] : leases_) {
    if (lease.expiry < now) lease.state = State::lapsed;
  }
}

bool Leases::none_live() const {
  return std::ranges::all_of(leases_, [](const auto& lease) { return lease.second.state == State::lapsed; });
}

bool Leases::any_delivered() const {
  return std::ranges::any_of(leases_,
                             [](const auto& lease) { return lease.second.state == State::delivered; });
}

bool Leases::tries_suspect(const std::string& node) const {
  return std::ranges::any_of(leases_, [&](const auto& entry) {
    const Lease& lease = entry.second;
    return lease.worker.node == node && (lease.state == State::sent || lease.state == State::held) &&
           lease.stretches.front().strikes >= Blame::suspect_from;
  });
}

}  // namespace ramka
