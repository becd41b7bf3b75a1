#pragma once

#include <unordered_set>

#include "coordinator/leases.h"
#include "coordinator/supply.h"
#include "transport/server.h"

namespace ramka {

// The coordinator's side of its links to workers: who is there, and who gets which chunk.
class Dispatcher {
 public:
  Dispatcher(Server& server, const Log& log) : server_(server), log_(log), leases_(random_id()) {}

  // Chunks are handed out from now on, for what `opened` says that the store lacks.
  void start(Survey& survey, const proto::Settings& settings, const proto::Receipt& opened, size_t chunk_size,
             Mailbox& mailbox);
  // No more chunks are handed out until the next `start`.
  void pause() { running_ = false; }

  // Takes any message of a worker.
  void take(const Message& message);
  void take(const proto::Receipt& receipt);
  // Does what is due. Unless `flowing`, no chunks go out, and workers hand in what they have.
  void tick(bool flowing);
  // Ends the run for every worker, and for any that is heard from later; with a `refusal`, as a failure.
  void dismiss(const std::string& refusal = {});

  [[nodiscard]] bool done() const { return running_ && unfinished_.empty(); }
  [[nodiscard]] bool idle() const { return leases_.empty(); }
  [[nodiscard]] proto::Activity activity() const;
  [[nodiscard]] proto::Closing closing() const;

 private:
  struct Worker {
    proto::WorkerState state;
    Clock::time_point heard;
    std::optional<Clock::time_point> asked;  // and not yet answered
    std::optional<uint64_t> under_way;       // the lease of a chunk that was sent to it, until it names that
  };

  void note_report(const std::string& peer, const proto::Report& report, bool asks);
  void note_arrival(const std::string& peer, std::span<const uint64_t> leases);
  void note_failure(const proto::Failure& failure);
  void note_coverage(const std::string& file, Ranges ranges);
  void consider_pass();
  std::optional<PlannedChunk> next_chunk();
  void hand_out();

  Server& server_;
  const Log& log_;
  Leases leases_;
  std::map<std::string, Worker> workers_;  // by peer
  std::map<std::string, Payload> blobs_;
  std::optional<Supply> supply_;
  bool running_ = false;
  std::optional<proto::Envelope> dismissal_;

  std::string job_;
  std::string settings_;  // the hash of their blob
  Coverage coverage_;     // with what is set aside
  std::unordered_set<std::string> unfinished_;
  std::deque<Clock::time_point> tallies_under_way_;
  Clock::time_point last_event_;
  Clock::duration patience_{};
};

}  // namespace ramka
