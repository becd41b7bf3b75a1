#pragma once

#include <unordered_set>

#include "coordinator/dispatch/roster.h"
#include "coordinator/dispatch/supply.h"

namespace ramka {

// Decides which worker gets which chunk. It has no socket and no clock of its own.
//
// A worker asks, and gets a chunk or is told to wait, which makes it hand in its tally. Chunks come from
// passes over the files. Whatever no accepted tally has covered when a pass is used up is cut again in the
// next, so a lost chunk needs no tracking.
class Dispatcher {
 public:
  // Returns false if the peer is gone.
  using Send = std::function<bool(Message)>;

  Dispatcher(Send send, Log log) : send_(std::move(send)), log_(std::move(log)), leases_(random_id()) {}

  // Chunks are handed out from now on, for what `opened` says that the store lacks of the `wanted` files.
  void start(Supply& supply, const std::vector<std::string>& wanted, const proto::Settings& settings,
             const proto::Receipt& opened);
  // No more chunks are handed out until the next `start`.
  void pause() { running_ = false; }

  // Takes any message of a worker. Throws CorruptFile if it reports one.
  void take(const Message& message, Clock::time_point now);
  void take(const proto::Receipt& receipt, Clock::time_point now);
  // Does what is due. Unless `flowing`, no chunks go out, and workers hand in what they have.
  // Throws Interruption if the workers have long done nothing but fail.
  void tick(bool flowing, Clock::time_point now);
  // Ends the run for every worker, and for any that is heard from later; with a `refusal`, as a failure.
  void dismiss(const std::string& refusal = {});

  // Whether all is counted or set aside.
  [[nodiscard]] bool done() const { return running_ && unfinished_.empty(); }
  [[nodiscard]] bool idle() const { return leases_.none_live(); }
  [[nodiscard]] proto::Activity activity(Clock::time_point now) const { return roster_.activity(now); }
  [[nodiscard]] proto::Closing closing() const;

 private:
  bool send(const WorkerId& worker, proto::Envelope envelope, Payload payload = {});
  void note_failure(const std::string& node, const std::vector<Stretch>& stretches, const std::string& reason,
                    Clock::time_point now);
  void note_success(const std::string& node);
  void note_coverage(const std::string& file);
  void hear_appeals(Clock::time_point now);
  void probe_nodes(Clock::time_point now);
  void lose_node(const std::string& node, Clock::time_point now);
  void consider_pass(Clock::time_point now);
  bool fetch_chunk();
  [[nodiscard]] std::optional<WorkerId> worker_for(const proto::Chunk& chunk, bool suspect,
                                                   Clock::time_point now) const;
  void hand_out(Clock::time_point now);
  void answer_the_rest(bool at_once, Clock::time_point now);

  Send send_;
  Log log_;
  Roster roster_;
  Leases leases_;
  Blame blame_;
  std::map<std::string, Payload> blobs_;  // by hash
  std::optional<proto::Envelope> dismissal_;
  Clock::time_point probed_;

  Supply* supply_ = nullptr;
  bool running_ = false;
  std::string job_;
  std::string settings_;              // the hash of their blob
  std::optional<PlannedChunk> next_;  // waits for a worker that may have it
  Coverage counted_;
  Coverage coverage_;  // that, and what is set aside
  std::unordered_set<std::string> unfinished_;
  std::deque<Clock::time_point> tallies_under_way_;
  Clock::time_point last_event_;
  Clock::duration patience_{};

  // Failures since the last accepted tally, with no sound node at work.
  struct Slump {
    int failures = 0;
    Clock::time_point since;
    Clock::time_point latest;
    std::string reason;
  } slump_;
};

}  // namespace ramka
