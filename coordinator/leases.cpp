#include "coordinator/leases.h"

#include <algorithm>

namespace ramka {

uint64_t Leases::grant(const std::string& worker, const proto::Chunk& chunk, Clock::time_point now) {
  Lease& lease = leases_[next_id_] = {.worker = worker, .expiry = now + lifetime};
  for (const proto::Piece& piece : chunk.pieces())
    lease.parts.push_back({piece.file(), {piece.begin(), piece.end()}, piece.line() + 1});
  return next_id_++;
}

void Leases::renew(const std::string& worker, std::span<const uint64_t> held, Clock::time_point now) {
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

void Leases::settle(std::span<const uint64_t> ids) {
  for (const uint64_t id : ids) leases_.erase(id);
}

void Leases::release(const std::string& worker) {
  std::erase_if(leases_, [&](const auto& lease) {
    return lease.second.worker == worker && lease.second.state != State::delivered;
  });
}

void Leases::expire(Clock::time_point now) {
  // A chunk may keep its worker silent for long before it kills it, so lapsed leases are remembered.
  constexpr auto memory = std::chrono::hours(1);
  std::erase_if(leases_, [&](const auto& lease) { return lease.second.expiry + memory < now; });
  for (auto& [id, lease] : leases_) {
    if (lease.expiry < now) lease.state = State::lapsed;
  }
}

bool Leases::empty() const {
  return std::ranges::all_of(leases_, [](const auto& lease) { return lease.second.state == State::lapsed; });
}

bool Leases::any_delivered() const {
  return std::ranges::any_of(leases_,
                             [](const auto& lease) { return lease.second.state == State::delivered; });
}

void Leases::strike(uint64_t id, const std::string& reason) {
  const auto lease = leases_.find(id);
  if (lease == leases_.end()) return;
  const Lease failed = lease->second;
  // The worker has dropped its whole tally, but still has any chunk that it has not begun.
  std::erase_if(leases_, [&](const auto& other) {
    return other.first == id || (other.second.worker == failed.worker && other.second.state == State::held);
  });
  for (const Part& part : failed.parts) suspects_.insert(part.file);
  if (failed.parts.size() != 1) return;
  Part part = failed.parts.front();
  part.reason = reason;
  for (const Part& earlier : struck_) {
    const bool same = earlier.file == part.file && earlier.range.begin < part.range.end &&
                      part.range.begin < earlier.range.end;
    if (same && earlier.strikes == strikes_allowed) return;
    if (same) part.strikes = std::max(part.strikes, earlier.strikes);
  }
  ++part.strikes;
  struck_.push_back(part);
}

std::vector<Leases::Part> Leases::set_aside() const {
  std::vector<Part> parts;
  std::ranges::copy_if(struck_, std::back_inserter(parts),
                       [](const Part& part) { return part.strikes == strikes_allowed; });
  return parts;
}

}  // namespace ramka
