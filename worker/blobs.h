#pragma once

#include <deque>
#include <functional>
#include <map>

#include "transport/message.h"

namespace ramka {

// Fetches each blob once for all the workers of a node, and keeps the last few.
class Blobs {
 public:
  // Sends a message to the coordinator, or gives one to the worker that its envelope names.
  using Send = std::function<void(Message)>;

  Blobs(Send to_coordinator, Send to_worker)
      : to_coordinator_(std::move(to_coordinator)), to_worker_(std::move(to_worker)) {}

  // The worker gets the blob now or later; with no bytes, if the coordinator does not know it.
  void want(const std::string& hash, uint32_t worker, Clock::time_point now);
  // Takes the coordinator's answer to any request.
  void take(const Message& answer, Clock::time_point now);
  void tick(Clock::time_point now);

 private:
  // A large blob may take any time to come. It is lost only if the answer to a later request comes first, so
  // one for a blob that does not exist follows it.
  struct Wanted {
    std::vector<uint32_t> workers;
    std::string probe;
    Clock::time_point probed;
  };

  void request(const std::string& hash) const;
  void begin(const std::string& hash, Wanted& wanted, Clock::time_point now) const;
  void give(const std::string& hash, const Payload& bytes, uint32_t worker) const;

  Send to_coordinator_;
  Send to_worker_;
  std::map<std::string, Wanted> wanted_;  // by hash
  std::deque<std::pair<std::string, Payload>> kept_;
};

}  // namespace ramka
