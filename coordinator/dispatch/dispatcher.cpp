#include "coordinator/dispatch/dispatcher.h"

#include "tally/coverage/problems.h"

namespace ramka {
namespace {

using namespace std::chrono_literals;

// How long the last chunks may take before idle workers get them too. It doubles while that does not help.
constexpr auto first_patience = 2s;
// With more, the aggregator is behind, and no chunks go out.
constexpr size_t most_tallies_under_way = 8;
// A worker that has asked for so long is told to wait, and so hands in what it has.
constexpr auto longest_wait = 500ms;
constexpr auto probe_interval = 250ms;
// A slump that is both this deep and this long ends the run. One poisonous piece costs at most eleven
// failures.
constexpr int deepest_slump = 24;
constexpr auto longest_slump = 20s;
// A node that is newer than this may just be the next to die.
constexpr auto probation = 3s;

}  // namespace

void Dispatcher::start(Supply& supply, const std::vector<std::string>& wanted,
                       const proto::Settings& settings, const proto::Receipt& opened) {
  std::string blob = settings.SerializeAsString();
  settings_ = Digest().add(blob).bytes();
  blobs_[settings_] = Payload(std::move(blob));
  job_ = opened.job();
  counted_.clear();
  for (const std::string& file : wanted) counted_[file];
  for (const proto::Content& content : opened.contents()) {
    if (counted_.contains(content.hash())) counted_[content.hash()] = content.ranges();
  }
  for (const std::string& file : wanted) note_coverage(file);
  leases_.clear();
  tallies_under_way_.clear();
  patience_ = first_patience;
  supply_ = &supply;
  running_ = true;
}

bool Dispatcher::send(const WorkerId& worker, proto::Envelope envelope, Payload payload) {
  envelope.set_worker(worker.thread);
  return send_({worker.node, std::move(envelope), std::move(payload)});
}

void Dispatcher::note_coverage(const std::string& file) {
  Ranges& ranges = coverage_[file] = counted_.at(file);
  for (const Blame::Strike& strike : blame_.set_aside(file)) cover(ranges, strike.stretch.range);
  if (is_whole(ranges)) {
    unfinished_.erase(file);
  } else {
    unfinished_.insert(file);
  }
}

void Dispatcher::take(const Message& message, Clock::time_point now) {
  const proto::Envelope& envelope = message.envelope;
  const WorkerId worker{message.peer, envelope.worker()};
  if (dismissal_) {
    send(worker, *dismissal_);
    return;
  }
  proto::Envelope reply;
  switch (envelope.body_case()) {
    case proto::Envelope::kAsk:
    case proto::Envelope::kHeartbeat: {
      const proto::Report& report = envelope.has_ask() ? envelope.ask() : envelope.heartbeat();
      roster_.note_report(worker, report, envelope.has_ask(), now);
      leases_.renew(worker, leases_in(report), now);
      break;
    }
    case proto::Envelope::kTally:
      roster_.note_arrival(worker, leases_in(envelope.tally()));
      leases_.deliver(leases_in(envelope.tally()), now);
      tallies_under_way_.push_back(now);
      break;
    case proto::Envelope::kFailure: {
      const proto::Failure& failure = envelope.failure();
      if (counted_.contains(failure.corrupt_file()))
        throw CorruptFile(failure.corrupt_file(), failure.reason().c_str());
      roster_.note_arrival(worker, std::array{failure.lease()});
      note_failure(worker.node, leases_.fail(failure.lease()), failure.reason(), now);
      break;
    }
    case proto::Envelope::kFetch:
      reply.set_blob(envelope.fetch());
      send(worker, reply, blobs_.contains(envelope.fetch()) ? blobs_.at(envelope.fetch()) : Payload());
      break;
    case proto::Envelope::kLeave:
      leases_.release(worker);
      roster_.remove(worker);
      break;
    default:
      reply.set_refusal("this is a coordinator, and the message is not for one; check the address");
      send(worker, reply);
  }
}

void Dispatcher::take(const proto::Receipt& receipt, Clock::time_point now) {
  const auto node = leases_.settle(leases_in(receipt));
  if (!tallies_under_way_.empty()) tallies_under_way_.pop_front();
  for (const proto::Content& content : receipt.contents()) {
    if (!counted_.contains(content.hash())) continue;
    counted_[content.hash()] = content.ranges();
    note_coverage(content.hash());
  }
  last_event_ = now;
  if (receipt.accepted()) {
    patience_ = first_patience;
    slump_ = {};
    if (node) note_success(*node);
  }
  hear_appeals(now);
}

// The nodes that got a stretch set aside may have been sick, and a sound one have come since.
void Dispatcher::hear_appeals(Clock::time_point now) {
  if (!unfinished_.empty()) return;
  for (const auto& [peer, node] : roster_.nodes) {
    if (!node.is_present(now) || node.failing) continue;
    for (const std::string& file : blame_.appeal(peer)) note_coverage(file);
  }
}

void Dispatcher::note_success(const std::string& node) {
  const auto found = roster_.nodes.find(node);
  if (found == roster_.nodes.end()) return;
  found->second.failing = false;
  if (++found->second.tallies > 1) return;
  const Suspects suspects = blame_.suspects();
  blame_.pardon();
  for (const auto& [file, shrunk] : suspects) note_coverage(file);
}

void Dispatcher::note_failure(const std::string& node, const std::vector<Stretch>& stretches,
                              const std::string& reason, Clock::time_point now) {
  if (stretches.empty()) return;
  Roster::Node& failed = roster_.nodes[node];
  if (!std::exchange(failed.failing, true))
    log_("a chunk is lost, and will be tried again or set aside: " + tidy(reason));
  for (const Stretch& stretch : stretches) {
    blame_.strike({stretch, node, excerpt(reason), failed.tallies > 0});
    note_coverage(stretch.file);
  }
  hear_appeals(now);
  const auto is_sound = [&](const auto& entry) {
    const Roster::Node& other = entry.second;
    return other.is_present(now) && !other.failing && now - other.joined > probation;
  };
  if (std::ranges::any_of(roster_.nodes, is_sound)) return;
  slump_ = {slump_.failures + 1, slump_.failures == 0 ? now : slump_.since, now, tidy(reason)};
}

// A node that is killed says nothing, but nothing can be sent to it any more.
void Dispatcher::probe_nodes(Clock::time_point now) {
  if (now - probed_ < probe_interval) return;
  probed_ = now;
  proto::Envelope probe;
  probe.mutable_probe();
  std::vector<std::string> gone;
  for (const auto& [peer, node] : roster_.nodes) {
    if (!send({peer}, probe)) gone.push_back(peer);
  }
  for (const std::string& peer : gone) lose_node(peer, now);
  std::erase_if(roster_.nodes,
                [&](const auto& node) { return now - node.second.heard > Leases::lifetime * 6; });
}

void Dispatcher::lose_node(const std::string& node, Clock::time_point now) {
  std::vector<Stretch> at_work;
  for (const auto& [thread, worker] : roster_.nodes.at(node).workers)
    std::ranges::move(leases_.release({node, thread}), std::back_inserter(at_work));
  note_failure(node, at_work, "its worker was killed, perhaps for lack of memory", now);
  roster_.nodes.erase(node);
}

void Dispatcher::tick(bool flowing, Clock::time_point now) {
  leases_.expire(now);
  probe_nodes(now);
  if (running_ && slump_.failures >= deepest_slump && slump_.latest - slump_.since >= longest_slump)
    throw Interruption("the workers fail on every chunk: {}", slump_.reason);
  // Its receipt may have been lost.
  while (!tallies_under_way_.empty() && now - tallies_under_way_.front() > Leases::lifetime * 3)
    tallies_under_way_.pop_front();
  flowing = flowing && running_;
  if (flowing && tallies_under_way_.size() < most_tallies_under_way) {
    consider_pass(now);
    hand_out(now);
  }
  answer_the_rest(!flowing || supply_->exhausted() || next_, now);
}

// A new pass begins when nothing more can come of the last, or when its last chunks are overdue.
void Dispatcher::consider_pass(Clock::time_point now) {
  if (unfinished_.empty() || next_ || !supply_->exhausted()) return;
  if (!leases_.none_live()) {
    if (leases_.any_delivered() || now - last_event_ < patience_ || !roster_.any_idle()) return;
    patience_ *= 2;
  }
  last_event_ = now;
  supply_->begin_pass(coverage_, blame_.suspects());
}

// Whether there is a next chunk. It passes over those that were counted while the pass ran.
bool Dispatcher::fetch_chunk() {
  const auto is_counted = [&](const proto::Piece& piece) {
    return overlaps(coverage_[piece.file()], {piece.begin(), piece.end()});
  };
  while (next_ || (next_ = supply_->take())) {
    for (auto& [hash, blob] : std::exchange(next_->blobs, {})) blobs_[hash] = Payload(std::move(blob));
    if (std::ranges::none_of(next_->chunk.pieces(), is_counted)) return true;
    next_.reset();
  }
  return false;
}

std::optional<WorkerId> Dispatcher::worker_for(const proto::Chunk& chunk, bool suspect,
                                               Clock::time_point now) const {
  // A node that has failed on it gets it again only if there is no other.
  std::map<std::string_view, const Roster::Node*> fit;
  for (const bool untried_only : {true, false}) {
    if (!fit.empty()) break;
    for (const auto& [peer, node] : roster_.nodes) {
      if (node.is_present(now) && !(untried_only && blame_.has_failed_on(peer, chunk))) fit[peer] = &node;
    }
  }
  if (!suspect)
    return roster_.first_in_line([&](const std::string& node) {
      return fit.contains(node) && !(blame_.any() && leases_.tries_suspect(node));
    });

  // So that a failure is the chunk's own, it goes to the node that has done best, and there it is the only
  // one.
  const auto best = std::ranges::min_element(
      fit, {}, [](const auto& node) { return std::pair(~node.second->tallies, node.second->joined); });
  if (best == fit.end() || leases_.tries_suspect(std::string(best->first))) return std::nullopt;
  const auto worker = roster_.first_in_line([&](const std::string& node) { return node == best->first; });
  return worker && best->second->workers.at(worker->thread).is_idle() ? worker : std::nullopt;
}

void Dispatcher::hand_out(Clock::time_point now) {
  while (roster_.first_in_line([](const std::string&) { return true; }) && fetch_chunk()) {
    std::vector<Stretch> stretches;
    for (const proto::Piece& piece : next_->chunk.pieces()) {
      const Range range{piece.begin(), piece.end()};
      stretches.push_back({piece.file(), range, piece.line() + 1, blame_.strikes_on(piece.file(), range)});
    }
    const auto id = worker_for(next_->chunk, stretches.front().strikes >= Blame::suspect_from, now);
    if (!id) return;
    PlannedChunk planned = *std::exchange(next_, std::nullopt);
    proto::Envelope envelope;
    proto::Chunk& chunk = *envelope.mutable_chunk() = std::move(planned.chunk);
    chunk.set_job(job_);
    chunk.set_settings(settings_);
    chunk.set_lease(leases_.grant(*id, std::move(stretches), now));
    Roster::Worker& worker = roster_.nodes.at(id->node).workers.at(id->thread);
    worker.asked.reset();
    worker.under_way = chunk.lease();
    last_event_ = now;
    if (send(*id, std::move(envelope), Payload(std::move(planned.bytes)))) continue;
    leases_.settle(std::array{*worker.under_way});  // it never got there, and is not to blame
    lose_node(id->node, now);
  }
}

// With `at_once`, no chunk is about to come for them.
void Dispatcher::answer_the_rest(bool at_once, Clock::time_point now) {
  proto::Envelope wait;
  wait.mutable_wait();
  for (auto& [peer, node] : roster_.nodes) {
    for (auto& [thread, worker] : node.workers) {
      if (!worker.asked || (now - *worker.asked < longest_wait && !(at_once && !worker.is_idle()))) continue;
      send({peer, thread}, wait);
      worker.asked.reset();
    }
  }
}

void Dispatcher::dismiss(const std::string& refusal) {
  dismissal_.emplace();
  if (refusal.empty()) {
    dismissal_->mutable_finish();
  } else {
    dismissal_->set_refusal(refusal);
  }
  for (const auto& [peer, node] : std::exchange(roster_.nodes, {})) send({peer}, *dismissal_);
}

proto::Closing Dispatcher::closing() const {
  proto::Closing closing;
  for (const auto& [file, shrunk] : blame_.suspects()) {
    for (const Blame::Strike& strike : blame_.set_aside(file)) {
      proto::Fault fault = fault_of(proto::SET_ASIDE, strike.reason);
      fault.set_line(strike.stretch.line);
      proto::Content& content = *closing.add_set_aside();
      content.set_hash(file);
      add_problem(*content.mutable_problems(), fault);
    }
  }
  return closing;
}

}  // namespace ramka
