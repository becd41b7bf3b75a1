#include "worker/worker.h"

#include <pthread.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <deque>

#include "worker/counter.h"

namespace ramka {
namespace {

using namespace std::chrono_literals;

// The chunk cannot be counted for a reason that is no fault of its own.
struct Abandoned : std::exception {};

class Worker {
 public:
  Worker(Network& network, const WorkerOptions& options, std::stop_token stop)
      : options_(options),
        stop_(std::move(stop)),
        link_(network, options.coordinator, "coordinator", options.deadline) {}

  void run() {
    ask();
    while (!stop_.stop_requested() && !finished_) {
      const auto message = next_message();
      if (message && message->envelope.has_chunk()) {
        take(message->envelope.chunk(), message->payload.bytes());
      } else if (message ? message->envelope.has_wait() : Clock::now() - asked_ > 2s) {
        deliver();
        ask();
      }
      beat();  // so that a new coordinator knows of us at once, even if it has only the end to announce
    }
    if (finished_) return;
    deliver();
    proto::Envelope envelope;
    envelope.mutable_leave();
    link_.send(envelope);
  }

  void report_failure(const std::string& reason, const std::string& corrupt_file = {}) {
    proto::Envelope envelope;
    envelope.mutable_failure()->set_lease(leases_.back());
    envelope.mutable_failure()->set_reason(reason);
    envelope.mutable_failure()->set_corrupt_file(corrupt_file);
    link_.send(envelope);
  }

  static thread_local Worker* counting;

 private:
  std::optional<Message> receive() {
    auto message = link_.receive(100ms);
    finished_ = finished_ || (message && message->envelope.has_finish());
    return message;
  }

  std::optional<Message> next_message() {
    if (early_.empty()) return receive();
    Message message = std::move(early_.front());
    early_.pop_front();
    return message;
  }

  void report(bool asking) {
    proto::Envelope envelope;
    proto::Report& report = asking ? *envelope.mutable_ask() : *envelope.mutable_heartbeat();
    report.set_name(options_.name);
    report.mutable_leases()->Assign(leases_.begin(), leases_.end());
    report.set_segments(segments_);
    link_.send(envelope);
    reported_ = Clock::now();
  }
  void ask() {
    report(true);
    asked_ = reported_;
  }
  void beat() {
    if (Clock::now() - reported_ > 500ms) report(false);
  }

  void request(const std::string& hash) {
    proto::Envelope envelope;
    envelope.set_fetch(hash);
    link_.send(envelope);
  }

  std::string fetch(const std::string& hash) {
    // A large blob may take any time to come. It is lost only if the answer to a later request comes first.
    std::string probe;
    Clock::time_point probed;
    while (!stop_.stop_requested() && !finished_) {
      if (probe.empty()) {
        request(hash);
        probe = std::to_string(random_id());
        probed = Clock::now();
      } else if (Clock::now() - probed > 2s) {
        request(probe);
        probed = Clock::now();
      }
      beat();
      auto message = receive();
      if (!message) continue;
      if (!message->envelope.has_blob()) {
        early_.push_back(std::move(*message));
      } else if (message->envelope.blob() == probe) {
        probe.clear();
      } else if (message->envelope.blob() == hash) {
        if (Digest().add(message->payload.bytes()).bytes() != hash) break;
        return std::string(message->payload.bytes());
      }
    }
    throw Abandoned();
  }

  // A failure of the link itself must not pass for one of the chunk.
  std::string fetch_or_quit(const std::string& hash) {
    try {
      return fetch(hash);
    } catch (const Error&) {
      link_failure_ = std::current_exception();
      throw Abandoned();
    }
  }

  void discard() {
    counter_.reset();
    leases_.clear();
  }

  void take(const proto::Chunk& chunk, std::string_view bytes) {
    if (std::exchange(job_, chunk.job()) != chunk.job()) discard();
    if (leases_.empty()) began_ = Clock::now();
    leases_.push_back(chunk.lease());
    // Over a network, the next chunk travels while this one is counted.
    const bool ask_ahead = options_.coordinator.is_tcp();
    if (ask_ahead) ask();
    if (!try_counting(chunk, bytes)) {
      discard();
      if (link_failure_) std::rethrow_exception(link_failure_);
    } else if (Clock::now() - began_ > interval_ || leases_.size() >= 256 || counter_->is_heavy()) {
      deliver();
    }
    if (!ask_ahead) ask();
    asked_ = Clock::now();  // the wait for the answer begins here
  }

  bool try_counting(const proto::Chunk& chunk, std::string_view bytes) {
    const proto::Piece* current = nullptr;
    bool counted = false;
    try {
      if (proto::Settings settings; !counter_) {
        if (!settings.ParseFromString(fetch_or_quit(chunk.settings()))) throw Abandoned();
        counter_.emplace(
            settings, [this](const std::string& hash) { return fetch_or_quit(hash); }, [this] { beat(); });
      }
      counting = this;
      for (const proto::Piece& piece : chunk.pieces()) {
        if (piece.size() > bytes.size()) throw Error("the chunk is malformed");
        current = &piece;
        counter_->count(piece, bytes.substr(0, piece.size()));
        bytes.remove_prefix(piece.size());
      }
      counted = true;
    } catch (const Abandoned&) {
    } catch (const Corrupt& error) {
      report_failure(error.what(), current != nullptr ? current->file() : "");
    } catch (const std::exception& error) {
      counter_.reset();
      report_failure(error.what());
    }
    counting = nullptr;
    return counted;
  }

  // Chunks share a tally, since sending and merging one costs nearly as much however little text is behind
  // it.
  void deliver() {
    if (leases_.empty()) return;
    const auto start = Clock::now();
    proto::Tally tally = counter_->take_tally();
    tally.set_job(job_);
    segments_ += tally.totals().segments();
    proto::Envelope envelope;
    envelope.mutable_tally()->mutable_leases()->Assign(leases_.begin(), leases_.end());
    link_.send(envelope, Payload(tally.SerializeAsString()));
    leases_.clear();
    if (counter_->is_worn()) counter_.reset();
    interval_ = std::clamp<Clock::duration>((Clock::now() - start) * 30, 50ms, 5s);
  }

  const WorkerOptions& options_;
  std::stop_token stop_;
  Client link_;
  std::exception_ptr link_failure_;
  std::deque<Message> early_;  // came while a blob was awaited
  bool finished_ = false;

  std::string job_;
  std::optional<Counter> counter_;
  std::vector<uint64_t> leases_;  // of the chunks in the counter
  uint64_t segments_ = 0;
  Clock::time_point reported_;
  Clock::time_point asked_;
  Clock::time_point began_;
  Clock::duration interval_ = 50ms;
};

thread_local Worker* Worker::counting = nullptr;

// Gives this thread's signal handlers a stack of their own, so that they run even if its stack overflows.
class SpareStack {
 public:
  SpareStack() {
    const stack_t spare{.ss_sp = bytes_.data(), .ss_size = bytes_.size()};
    sigaltstack(&spare, &before_);
  }
  SpareStack(const SpareStack&) = delete;
  SpareStack& operator=(const SpareStack&) = delete;
  ~SpareStack() { sigaltstack(&before_, nullptr); }

 private:
  std::vector<char> bytes_ = std::vector<char>(128U << 10U);
  stack_t before_{};
};

// Little of this is safe in a signal handler, but the process is lost anyway, and the alarm ends a hang.
void say_last_words(int number) {
  alarm(3);
  if (Worker* worker = std::exchange(Worker::counting, nullptr)) {
    worker->report_failure(fmt::format("the worker died of SIG{}", sigabbrev_np(number)));
    std::this_thread::sleep_for(300ms);
  }
  std::raise(number);
}

}  // namespace

void run_worker(Network& network, const WorkerOptions& options, const std::stop_token& stop) {
  pthread_setname_np(pthread_self(), "ramka worker");
  const SpareStack spare_stack;
  Worker(network, options, stop).run();
}

void report_crashes() {
  struct sigaction action {};
  action.sa_handler = say_last_words;
  action.sa_flags = SA_RESETHAND | SA_NODEFER | SA_ONSTACK;
  for (const int number : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL}) sigaction(number, &action, nullptr);
}

}  // namespace ramka
