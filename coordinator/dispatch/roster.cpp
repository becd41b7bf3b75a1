#include "coordinator/dispatch/roster.h"

namespace ramka {

void Roster::note_report(const WorkerId& id, const proto::Report& report, bool asks, Clock::time_point now) {
  Node& node = nodes.try_emplace(id.node, Node{.joined = now}).first->second;
  node.heard = now;
  Worker& worker = node.workers[id.thread];
  note_arrival(id, leases_in(report));
  // A worker behind a slow link asks again before its chunk is there. To answer would pile chunks up.
  if (asks && !worker.asked && !worker.under_way) worker.asked = now;
  worker.state.set_name(excerpt(report.name()));
  worker.state.set_segments(report.segments());
  worker.state.set_chunks(report.leases_size());
}

void Roster::note_arrival(const WorkerId& id, std::span<const uint64_t> leases) {
  const auto node = nodes.find(id.node);
  if (node == nodes.end()) return;
  std::optional<uint64_t>& under_way = node->second.workers[id.thread].under_way;
  if (std::ranges::count(leases, under_way) > 0) under_way.reset();
}

void Roster::remove(const WorkerId& id) {
  const auto node = nodes.find(id.node);
  if (node == nodes.end()) return;
  node->second.workers.erase(id.thread);
  if (node->second.workers.empty()) nodes.erase(node);
}

std::optional<WorkerId> Roster::first_in_line(
    const std::function<bool(const std::string&)>& may_serve) const {
  std::optional<WorkerId> first;
  std::pair<bool, Clock::time_point> best;
  for (const auto& [peer, node] : nodes) {
    if (!may_serve(peer)) continue;
    for (const auto& [thread, worker] : node.workers) {
      if (!worker.asked) continue;
      const std::pair place(!worker.is_idle(), *worker.asked);
      if (first && best <= place) continue;
      first = {peer, thread};
      best = place;
    }
  }
  return first;
}

bool Roster::any_idle() const {
  return std::ranges::any_of(nodes, [](const auto& node) {
    return std::ranges::any_of(node.second.workers,
                               [](const auto& worker) { return worker.second.is_idle(); });
  });
}

proto::Activity Roster::activity(Clock::time_point now) const {
  proto::Activity activity;
  for (const auto& [peer, node] : nodes) {
    if (!node.is_present(now)) continue;
    for (const auto& [thread, worker] : node.workers) *activity.add_workers() = worker.state;
  }
  std::ranges::sort(*activity.mutable_workers(), {}, &proto::WorkerState::name);
  return activity;
}

}  // namespace ramka
