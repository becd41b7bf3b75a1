#include "worker/node.h"

#include <pthread.h>
#include <unistd.h>

#include "transport/background.h"
#include "worker/blobs.h"
#include "worker/last_words.h"
#include "worker/worker.h"

namespace ramka {
namespace {

using namespace std::chrono_literals;

// One worker's share of the connection.
class Extension : public Channel {
 public:
  Extension(uint32_t worker, std::function<void(Message)> pass_on)
      : worker_(worker), pass_on_(std::move(pass_on)) {}

  void send(proto::Envelope envelope, Payload payload) override {
    envelope.set_worker(worker_);
    pass_on_({{}, std::move(envelope), std::move(payload)});
  }

  std::optional<Message> receive(Duration timeout) override {
    std::unique_lock lock(mutex_);
    if (!came_.wait_for(lock, timeout, [&] { return !inbox_.empty(); })) return std::nullopt;
    Message message = std::move(inbox_.front());
    inbox_.pop_front();
    return message;
  }

  void put(Message message) {
    const std::lock_guard lock(mutex_);
    inbox_.push_back(std::move(message));
    came_.notify_one();
  }

 private:
  uint32_t worker_;
  std::function<void(Message)> pass_on_;
  std::mutex mutex_;
  std::condition_variable came_;
  std::deque<Message> inbox_;
};

class Node {
 public:
  Node(Network& network, const NodeOptions& options)
      : options_(options),
        link_(network, options.coordinator, "coordinator", options.deadline),
        blobs_([this](Message message) { link_.send(std::move(message.envelope)); },
               std::bind_front(&Node::to_worker, this)) {}
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;
  ~Node() { halt(); }

  void run(const std::stop_token& stop) {
    for (uint32_t worker = 0; worker < options_.workers; ++worker) start(worker);
    while (ended_ < threads_.size()) {
      if (stop.stop_requested() && !halt_.stop_requested()) halt();
      wait_for_any({link_.pollable(), mailbox_.pollable()}, 50ms);
      mailbox_.deliver();
      while (auto message = link_.receive(0ms)) {
        if (message->envelope.has_finish()) return;
        if (message->envelope.has_blob()) blobs_.take(*message, Clock::now());
        if (message->envelope.has_chunk() || message->envelope.has_wait()) to_worker(std::move(*message));
      }
      blobs_.tick(Clock::now());
    }
  }

 private:
  void start(uint32_t worker) {
    Extension& line = lines_.emplace_back(worker, [this](Message message) {
      mailbox_.post([this, message = std::move(message)] { from_worker(message); });
    });
    const WorkerOptions options{fmt::format("{}:{}/{}", host_name(), getpid(), worker + 1),
                                options_.coordinator.is_tcp()};
    threads_.emplace_back([this, &line, options] {
      pthread_setname_np(pthread_self(), "ramka worker");
      // Of this thread alone, on Linux: queries and commits go first when the cores are full.
      std::ignore = nice(5);
      try {
        const SpareStack spare_stack;
        run_worker(line, options, halt_.get_token());
        mailbox_.post([this] { ++ended_; });
      } catch (...) {
        mailbox_.post([error = std::current_exception()] { std::rethrow_exception(error); });
      }
    });
  }

  void halt() {
    halt_.request_stop();
    for (Extension& line : lines_) line.put({});  // wakes its worker
  }

  void from_worker(const Message& message) {
    if (message.envelope.has_fetch())
      return blobs_.want(message.envelope.fetch(), message.envelope.worker(), Clock::now());
    link_.send(message.envelope, message.payload);
  }

  void to_worker(Message message) {
    if (const uint32_t worker = message.envelope.worker(); worker < lines_.size())
      lines_[worker].put(std::move(message));
  }

  const NodeOptions& options_;
  Client link_;
  Blobs blobs_;
  Mailbox mailbox_;
  std::stop_source halt_;
  std::deque<Extension> lines_;
  size_t ended_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace

void run_node(Network& network, const NodeOptions& options, const std::stop_token& stop) {
  Node(network, options).run(stop);
}

}  // namespace ramka
