#include "worker/blobs.h"

#include "runtime/containers/hash.h"

namespace ramka {
namespace {

constexpr size_t blobs_kept = 2;  // the settings, and one binary corpus's dictionaries
constexpr auto probe_interval = std::chrono::seconds(2);

}  // namespace

void Blobs::request(const std::string& hash) const {
  Message message;
  message.envelope.set_fetch(hash);
  to_coordinator_(std::move(message));
}

void Blobs::begin(const std::string& hash, Wanted& wanted, Clock::time_point now) const {
  request(hash);
  wanted.probe = std::to_string(random_id());
  wanted.probed = now;
}

void Blobs::give(const std::string& hash, const Payload& bytes, uint32_t worker) const {
  Message message{.payload = bytes};
  message.envelope.set_blob(hash);
  message.envelope.set_worker(worker);
  to_worker_(std::move(message));
}

void Blobs::want(const std::string& hash, uint32_t worker, Clock::time_point now) {
  const auto kept = std::ranges::find(kept_, hash, [](const auto& blob) { return blob.first; });
  if (kept != kept_.end()) return give(hash, kept->second, worker);
  const auto [wanted, added] = wanted_.try_emplace(hash);
  wanted->second.workers.push_back(worker);
  if (added) begin(hash, wanted->second, now);
}

void Blobs::take(const Message& answer, Clock::time_point now) {
  const std::string& name = answer.envelope.blob();
  for (auto& [hash, wanted] : wanted_) {
    if (wanted.probe == name) begin(hash, wanted, now);
  }
  const auto wanted = wanted_.extract(name);
  if (!wanted) return;
  const bool sound = Digest().add(answer.payload.bytes()).bytes() == name;
  for (const uint32_t worker : wanted.mapped().workers)
    give(name, sound ? answer.payload : Payload(), worker);
  if (sound) kept_.emplace_back(name, answer.payload);
  if (kept_.size() > blobs_kept) kept_.pop_front();
}

void Blobs::tick(Clock::time_point now) {
  for (auto& [hash, wanted] : wanted_) {
    if (now - wanted.probed < probe_interval) continue;
    request(wanted.probe);
    wanted.probed = now;
  }
}

}  // namespace ramka
