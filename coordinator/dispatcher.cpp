#include "coordinator/dispatcher.h"

#include "tally/problems.h"

namespace ramka {
namespace {

using namespace std::chrono_literals;

// How long the last chunks may take before idle workers get them too. It doubles while that does not help.
constexpr auto first_patience = 2s;
constexpr size_t most_tallies_under_way = 8;

std::span<const uint64_t> span_of(const google::protobuf::RepeatedField<uint64_t>& ids) {
  return {ids.data(), static_cast<size_t>(ids.size())};
}

}  // namespace

void Dispatcher::start(Survey& survey, const proto::Settings& settings, const proto::Receipt& opened,
                       size_t chunk_size, Mailbox& mailbox) {
  std::string blob = settings.SerializeAsString();
  settings_ = Digest().add(blob).bytes();
  blobs_[settings_] = Payload(std::move(blob));
  job_ = opened.job();
  coverage_.clear();
  for (const size_t index : survey.wanted) coverage_[survey.files[index].hash()];
  for (const proto::Content& content : opened.contents()) note_coverage(content.hash(), content.ranges());
  leases_.clear();
  tallies_under_way_.clear();
  patience_ = first_patience;
  if (!supply_) supply_.emplace(survey, chunk_size, mailbox);
  running_ = true;
}

void Dispatcher::note_coverage(const std::string& file, Ranges ranges) {
  const auto wanted = coverage_.find(file);
  if (wanted == coverage_.end()) return;
  for (const Leases::Part& part : leases_.set_aside()) {
    if (part.file == file) cover(ranges, part.range);
  }
  is_whole(ranges) ? void(unfinished_.erase(file)) : void(unfinished_.insert(file));
  wanted->second = std::move(ranges);
}

void Dispatcher::take(const Message& message) {
  const proto::Envelope& envelope = message.envelope;
  if (dismissal_) return void(server_.send({message.peer, *dismissal_}));
  switch (envelope.body_case()) {
    case proto::Envelope::kAsk: return note_report(message.peer, envelope.ask(), true);
    case proto::Envelope::kHeartbeat: return note_report(message.peer, envelope.heartbeat(), false);
    case proto::Envelope::kFailure:
      note_arrival(message.peer, std::array{envelope.failure().lease()});
      return note_failure(envelope.failure());
    case proto::Envelope::kTally:
      note_arrival(message.peer, span_of(envelope.tally().leases()));
      leases_.deliver(span_of(envelope.tally().leases()), Clock::now());
      tallies_under_way_.push_back(Clock::now());
      return;
    case proto::Envelope::kFetch: {
      const auto blob = blobs_.find(envelope.fetch());
      Message reply{message.peer, {}, blob == blobs_.end() ? Payload() : blob->second};
      reply.envelope.set_blob(envelope.fetch());
      server_.send(std::move(reply));
      return;
    }
    case proto::Envelope::kLeave:
      leases_.release(message.peer);
      workers_.erase(message.peer);
      return;
    default:
      server_.refuse(message.peer,
                     "this is a coordinator, and the message is not for one; check the address");
  }
}

void Dispatcher::note_report(const std::string& peer, const proto::Report& report, bool asks) {
  Worker& worker = workers_[peer];
  worker.heard = Clock::now();
  note_arrival(peer, span_of(report.leases()));
  // A worker behind a slow link asks again before its chunk is there. To answer would pile chunks up.
  if (asks && !worker.asked && !worker.under_way) worker.asked = worker.heard;
  worker.state.set_name(excerpt(report.name()));
  worker.state.set_segments(report.segments());
  worker.state.set_chunks(report.leases_size());
  leases_.renew(peer, span_of(report.leases()), worker.heard);
}

void Dispatcher::note_arrival(const std::string& peer, std::span<const uint64_t> leases) {
  const auto worker = workers_.find(peer);
  if (worker != workers_.end() && std::ranges::count(leases, worker->second.under_way) > 0)
    worker->second.under_way.reset();
}

void Dispatcher::note_failure(const proto::Failure& failure) {
  if (coverage_.contains(failure.corrupt_file()))
    throw CorruptFile(failure.corrupt_file(), failure.reason().c_str());
  log_("a chunk failed, and will be tried again or set aside: " + excerpt(failure.reason()));
  leases_.strike(failure.lease(), excerpt(failure.reason()));
  for (const Leases::Part& part : leases_.set_aside()) note_coverage(part.file, coverage_[part.file]);
}

void Dispatcher::take(const proto::Receipt& receipt) {
  leases_.settle(span_of(receipt.leases()));
  if (!tallies_under_way_.empty()) tallies_under_way_.pop_front();
  for (const proto::Content& content : receipt.contents()) note_coverage(content.hash(), content.ranges());
  last_event_ = Clock::now();
  if (receipt.accepted()) patience_ = first_patience;
}

void Dispatcher::tick(bool flowing) {
  const auto now = Clock::now();
  leases_.expire(now);
  while (!tallies_under_way_.empty() && now - tallies_under_way_.front() > Leases::lifetime * 3)
    tallies_under_way_.pop_front();
  std::erase_if(workers_,
                [&](const auto& worker) { return now - worker.second.heard > Leases::lifetime * 6; });
  flowing = flowing && running_;
  if (flowing && tallies_under_way_.size() < most_tallies_under_way) {
    consider_pass();
    hand_out();
  }
  const bool nothing_to_come = !flowing || supply_->exhausted();
  for (auto& [peer, worker] : workers_) {
    if (!worker.asked || (now - *worker.asked < 500ms && !(nothing_to_come && worker.state.chunks() > 0)))
      continue;
    Message wait{peer};
    wait.envelope.mutable_wait();
    server_.send(std::move(wait));
    worker.asked.reset();
  }
}

void Dispatcher::consider_pass() {
  if (unfinished_.empty() || !supply_->exhausted()) return;
  if (!leases_.empty()) {
    const auto is_idle = [](const auto& worker) {
      return worker.second.asked && worker.second.state.chunks() == 0;
    };
    if (leases_.any_delivered() || Clock::now() - last_event_ < patience_ ||
        std::ranges::none_of(workers_, is_idle))
      return;
    patience_ *= 2;
  }
  last_event_ = Clock::now();
  supply_->begin_pass(coverage_, leases_.suspects());
}

// Passes over chunks that were counted while the pass ran.
std::optional<PlannedChunk> Dispatcher::next_chunk() {
  const auto is_counted = [&](const proto::Piece& piece) {
    return overlaps(coverage_[piece.file()], {piece.begin(), piece.end()});
  };
  while (auto planned = supply_->take()) {
    for (auto& [hash, blob] : planned->blobs) blobs_[hash] = Payload(std::move(blob));
    if (std::ranges::none_of(planned->chunk.pieces(), is_counted)) return planned;
  }
  return std::nullopt;
}

void Dispatcher::hand_out() {
  while (true) {
    // A worker with nothing comes first, then the one that has waited longest.
    const auto first = std::ranges::min_element(workers_, {}, [](const auto& worker) {
      return std::tuple(!worker.second.asked, worker.second.state.chunks() > 0, worker.second.asked);
    });
    auto planned = first != workers_.end() && first->second.asked ? next_chunk() : std::nullopt;
    if (!planned) return;
    const std::string peer = first->first;
    first->second.asked.reset();
    last_event_ = Clock::now();
    Message message{peer, {}, Payload(std::move(planned->bytes))};
    proto::Chunk& chunk = *message.envelope.mutable_chunk() = std::move(planned->chunk);
    chunk.set_job(job_);
    chunk.set_settings(settings_);
    chunk.set_lease(leases_.grant(peer, chunk, last_event_));
    first->second.under_way = chunk.lease();
    if (server_.send(std::move(message))) continue;
    leases_.release(peer);
    workers_.erase(first);
  }
}

void Dispatcher::dismiss(const std::string& refusal) {
  dismissal_.emplace();
  refusal.empty() ? void(dismissal_->mutable_finish()) : dismissal_->set_refusal(refusal);
  for (const auto& [peer, worker] : std::exchange(workers_, {})) server_.send({peer, *dismissal_});
}

proto::Activity Dispatcher::activity() const {
  proto::Activity activity;
  for (const auto& [peer, worker] : workers_) {
    if (Clock::now() - worker.heard < 3s) *activity.add_workers() = worker.state;
  }
  std::ranges::sort(*activity.mutable_workers(), {}, &proto::WorkerState::name);
  return activity;
}

proto::Closing Dispatcher::closing() const {
  proto::Closing closing;
  for (const Leases::Part& part : leases_.set_aside()) {
    proto::Content& content = *closing.add_set_aside();
    content.set_hash(part.file);
    add_problem(*content.mutable_problems(), set_aside_cause, part.line, part.reason);
  }
  return closing;
}

}  // namespace ramka
