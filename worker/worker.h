#pragma once

#include <stop_token>

#include "transport/message.h"

namespace ramka {

// A worker's channel to the coordinator. A `fetch` is answered in the end, however long the blob takes.
class Channel {
 public:
  Channel() = default;
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  virtual ~Channel() = default;

  virtual void send(proto::Envelope envelope, Payload payload = {}) = 0;
  virtual std::optional<Message> receive(Duration timeout) = 0;
  [[nodiscard]] virtual Clock::time_point now() const { return Clock::now(); }
};

struct WorkerOptions {
  std::string name;
  bool asks_ahead = false;  // so that the next chunk travels while this one is counted
};

// Counts chunks until `stop`. It then hands in what it has counted, and leaves.
void run_worker(Channel& channel, const WorkerOptions& options, const std::stop_token& stop);

// Tells the coordinator that this thread's chunk has made it fail, if it is counting one.
bool report_current_chunk(const std::string& reason);

}  // namespace ramka
