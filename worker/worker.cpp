#include "worker/worker.h"

#include <deque>

#include "worker/counting/counter.h"

namespace ramka {
namespace {

using namespace std::chrono_literals;

constexpr auto heartbeat_interval = 500ms;
// An ask or its answer may have been lost.
constexpr auto ask_again_after = 2s;
constexpr size_t most_chunks_in_a_tally = 256;

// The chunk cannot be counted for a reason that is no fault of its own.
struct Abandoned : std::exception {};

class Worker {
 public:
  Worker(Channel& channel, const WorkerOptions& options, std::stop_token stop)
      : channel_(channel), options_(options), stop_(std::move(stop)) {}

  void run() {
    ask();
    while (!stop_.stop_requested()) {
      const auto message = next_message();
      if (message && message->envelope.has_chunk()) {
        take(message->envelope.chunk(), message->payload.bytes());
      } else if (message ? message->envelope.has_wait() : channel_.now() - asked_ > ask_again_after) {
        attempt([this] { deliver(); });
        ask();
      }
      beat();  // so that a new coordinator knows of us at once, even if it has only the end to announce
    }
    attempt([this] { deliver(); });
    proto::Envelope envelope;
    envelope.mutable_leave();
    channel_.send(envelope);
  }

  void report_failure(const std::string& reason, const std::string& corrupt_file = {}) {
    proto::Envelope envelope;
    envelope.mutable_failure()->set_lease(leases_.back());
    envelope.mutable_failure()->set_reason(reason);
    envelope.mutable_failure()->set_corrupt_file(corrupt_file);
    channel_.send(envelope);
  }

  static thread_local Worker* counting;

 private:
  std::optional<Message> next_message() {
    if (early_.empty()) return channel_.receive(100ms);
    Message message = std::move(early_.front());
    early_.pop_front();
    return message;
  }

  // Waits a moment for a message. Any but a blob is kept for later.
  std::optional<Message> await_blob() {
    if (stop_.stop_requested()) throw Abandoned();
    beat();
    auto message = channel_.receive(100ms);
    if (!message || message->envelope.has_blob()) return message;
    early_.push_back(std::move(*message));
    return std::nullopt;
  }

  void report(bool asking) {
    proto::Envelope envelope;
    proto::Report& report = asking ? *envelope.mutable_ask() : *envelope.mutable_heartbeat();
    report.set_name(options_.name);
    report.mutable_leases()->Assign(leases_.begin(), leases_.end());
    report.set_segments(segments_);
    channel_.send(envelope);
    reported_ = channel_.now();
  }
  void ask() {
    report(true);
    asked_ = reported_;
  }
  void beat() {
    if (channel_.now() - reported_ > heartbeat_interval) report(false);
  }

  std::string fetch(const std::string& hash) {
    proto::Envelope envelope;
    envelope.set_fetch(hash);
    channel_.send(envelope);
    std::optional<Message> blob;
    while (!blob || blob->envelope.blob() != hash) blob = await_blob();
    if (blob->payload.bytes().empty()) throw Abandoned();  // the chunk is an earlier coordinator's
    return std::string(blob->payload.bytes());
  }

  void discard() {
    counter_.reset();
    leases_.clear();
  }

  void take(const proto::Chunk& chunk, std::string_view bytes) {
    if (std::exchange(job_, chunk.job()) != chunk.job()) discard();
    if (leases_.empty()) began_ = channel_.now();
    leases_.push_back(chunk.lease());
    report(options_.asks_ahead);
    attempt([&] {
      count(chunk, bytes);
      if (channel_.now() - began_ > interval_ || leases_.size() >= most_chunks_in_a_tally ||
          counter_->is_heavy())
        deliver();
    });
    if (!options_.asks_ahead) ask();
    asked_ = channel_.now();  // the wait for the answer begins here
  }

  // If the step fails, all that was counted since the last tally is dropped.
  void attempt(const std::function<void()>& step) {
    try {
      step();
      return;
    } catch (const Abandoned&) {
    } catch (const Corrupt& error) {
      report_failure(error.what(), file_);
    } catch (const std::exception& error) {
      counter_.reset();  // first, since memory may be short
      report_failure(describe(error));
      // A worker that fails on everything must not be the first in line for everything.
      rest_ = std::clamp<Duration>(rest_ * 2, 100ms, 1s);
      for (const auto end = channel_.now() + rest_; channel_.now() < end && !stop_.stop_requested();) {
        if (auto message = channel_.receive(100ms)) early_.push_back(std::move(*message));
      }
    }
    counting = nullptr;
    discard();
  }

  void count(const proto::Chunk& chunk, std::string_view bytes) {
    file_.clear();
    if (proto::Settings settings; !counter_) {
      if (!settings.ParseFromString(fetch(chunk.settings()))) throw Abandoned();
      counter_.emplace(settings, std::bind_front(&Worker::fetch, this), [this] { beat(); });
    }
    counting = this;
    for (const proto::Piece& piece : chunk.pieces()) {
      if (piece.size() > bytes.size()) throw Error("the chunk is malformed");
      file_ = piece.file();
      counter_->count(piece, bytes.substr(0, piece.size()));
      bytes.remove_prefix(piece.size());
    }
    counting = nullptr;
    rest_ = {};
  }

  // Chunks share a tally, since sending and merging one costs nearly as much however little text is behind
  // it.
  void deliver() {
    if (leases_.empty()) return;
    const auto start = channel_.now();
    proto::Tally tally = counter_->take_tally();
    tally.set_job(job_);
    proto::Envelope envelope;
    envelope.mutable_tally()->mutable_leases()->Assign(leases_.begin(), leases_.end());
    channel_.send(envelope, Payload(tally.SerializeAsString()));
    segments_ += tally.totals().segments();
    leases_.clear();
    if (counter_->is_worn()) counter_.reset();
    // Making tallies takes about a thirtieth of the time.
    interval_ = std::clamp<Clock::duration>((channel_.now() - start) * 30, 50ms, 5s);
  }

  Channel& channel_;
  const WorkerOptions& options_;
  std::stop_token stop_;
  std::deque<Message> early_;  // came while the worker was waiting for something else

  std::string job_;
  std::optional<Counter> counter_;
  std::vector<uint64_t> leases_;  // of the chunks in the counter
  std::string file_;              // that it is reading
  uint64_t segments_ = 0;
  Clock::time_point reported_;
  Clock::time_point asked_;
  Clock::time_point began_;
  Clock::duration interval_ = 50ms;  // between tallies
  Duration rest_{};                  // after a failure
};

thread_local Worker* Worker::counting = nullptr;

}  // namespace

void run_worker(Channel& channel, const WorkerOptions& options, const std::stop_token& stop) {
  Worker(channel, options, stop).run();
}

bool report_current_chunk(const std::string& reason) {
  Worker* worker = std::exchange(Worker::counting, nullptr);
  if (worker != nullptr) worker->report_failure(reason);
  return worker != nullptr;
}

}  // namespace ramka
