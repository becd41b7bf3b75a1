#include "aggregator/aggregator.h"

#include "aggregator/bookkeeper.h"
#include "query/handler/handler.h"
#include "runtime/containers/hash.h"
#include "transport/background.h"
#include "transport/client.h"
#include "transport/failure.h"

namespace ramka {
namespace {

using namespace std::chrono_literals;

// The socket loop. The bookkeeper works on one thread and questions are answered on another, so neither
// waits.
class Aggregator {
 public:
  Aggregator(Network& network, Server& server, Store& store, const FilterRequest& filter)
      : filter_(filter), server_(server), store_(store), local_(network), books_(store) {
    local_.listen(Address::in_folder(store.folder(), std::string(query_socket)));
    share_query_socket(store.folder());
  }
  Aggregator(const Aggregator&) = delete;
  Aggregator& operator=(const Aggregator&) = delete;
  ~Aggregator() {
    std::error_code ignored;
    std::filesystem::remove(store_.folder() / query_socket, ignored);
  }

  std::optional<proto::Status> run(const std::stop_token& stop) {
    try {
      while (!ended_) step(stop.stop_requested());
    } catch (const std::exception& error) {
      if (!coordinator_.empty()) server_.refuse(coordinator_, describe(error));
      throw;
    }
    if (!outcome_) return std::nullopt;
    if (outcome_->failure) raise(*outcome_->failure, outcome_->status);
    return outcome_->status;
  }

 private:
  struct Outcome {
    proto::Status status;
    std::optional<proto::Failure> failure;
  };

  void step(bool stopping) {
    wait_for_any({server_.pollable(), local_.pollable(), mailbox_.pollable()}, 50ms);
    mailbox_.deliver();
    while (auto message = local_.receive()) answer_later(local_, *message);
    while (auto message = server_.receive()) take(std::move(*message));
    // The coordinator's leave ends the run. Should it die first, its successor needs us to dismiss the
    // workers.
    if (outcome_ && Clock::now() - heard_ > default_deadline) ended_ = true;
    if (stopping && !std::exchange(stopping_, true)) {
      write([this] {
        books_.commit();
        store_.settle();
        mailbox_.post([this] { ended_ = true; });
      });
    } else if (!stopping_ && !closing_ && Clock::now() - nudged_ > 100ms) {
      nudged_ = Clock::now();
      write([this] { commit_if_due(); });
    }
  }

  // After a failure, the books no longer match the store, and nothing more may be written.
  void write(std::function<void()> job) {
    writer_.post([this, job = std::move(job)](const std::stop_token&) {
      if (std::exchange(writer_failed_, true)) return;
      job();
      writer_failed_ = false;
    });
  }

  // Commits take about a twentieth of the time at most.
  void commit_if_due() {
    const auto start = Clock::now();
    if (!books_.has_pending() || (start < next_commit_ && books_.pending_bytes() < (64U << 20U))) return;
    books_.commit();
    next_commit_ = Clock::now() + std::min<Clock::duration>((Clock::now() - start) * 20, 10s);
  }

  void reply(const std::string& peer, proto::Envelope envelope) {
    envelope.set_session(process_);
    mailbox_.post(
        [this, message = Message{peer, std::move(envelope)}]() mutable { server_.send(std::move(message)); });
  }

  void answer_later(Server& server, const Message& request) {
    if (!request.envelope.has_question())
      return server.refuse(request.peer, "this socket only answers questions");
    const proto::Activity activity = Clock::now() - activity_time_ < 3s ? activity_ : proto::Activity();
    // A remote reader cannot see the store's lock fall, so it is told of the end while it can still ask.
    const bool running = !outcome_ || &server == &local_;
    reader_.post([this, &server, request, activity, running](const std::stop_token&) {
      proto::Answer result;
      try {
        result = answer(store_.snapshot(), request.envelope.question());
      } catch (const std::exception& error) {
        result.set_failure(describe(error));  // a reader's trouble must not end the run
      }
      result.mutable_status()->set_running(running);
      *result.mutable_status()->mutable_workers() = activity.workers();
      Message response{request.peer, {}, Payload(result.SerializeAsString())};
      response.envelope.mutable_answer();
      response.envelope.set_reply_to(request.envelope.reply_to());
      mailbox_.post([&server, response] { server.send(response); });
    });
  }

  void take(Message message) {
    const proto::Envelope& request = message.envelope;
    if (request.has_question()) return answer_later(server_, message);
    if (request.session() == 0)
      return server_.refuse(message.peer, "this is an aggregator; workers dial the coordinator");
    if (displaced_.contains(request.session()))
      return server_.refuse(message.peer, "a newer coordinator has taken over");
    heard_ = Clock::now();
    const bool current = request.session() == session_;
    if (current) coordinator_ = message.peer;
    if (request.has_ping()) {
      if (current) activity_ = request.ping();
      if (current) activity_time_ = Clock::now();
      proto::Envelope pong;
      pong.mutable_pong();
      reply(message.peer, pong);
    } else if (stopping_) {
      return;
    } else if (request.has_hello()) {
      write([this, message] {
        proto::Envelope envelope;
        *envelope.mutable_ledger() = books_.ledger(message.envelope.hello());
        reply(message.peer, std::move(envelope));
      });
    } else if (request.has_inquiry()) {
      write([this, message] { compare(message); });
    } else if (request.has_open()) {
      open(std::move(message), current);
    } else if (current && request.has_tally() && !closing_) {
      write([this, message] { add(message); });
    } else if (current && request.has_close()) {
      if (outcome_) return report_outcome();
      if (std::exchange(closing_, true)) return;
      write([this, message, opening = openings_] { close(message.envelope.close(), opening); });
    } else if (current && request.has_leave() && outcome_) {
      ended_ = true;
    }
  }

  void open(Message message, bool repeated) {
    if (repeated) message.envelope.mutable_open()->set_fresh(false);
    if (!repeated && session_ != 0) displaced_.insert(session_);
    session_ = message.envelope.session();
    coordinator_ = message.peer;
    ++openings_;
    closing_ = false;
    outcome_.reset();
    write([this, message = std::move(message)] {
      std::ignore = filter_.filter_for(
          message.envelope.open().settings());  // a usage error, before anything is counted
      proto::Envelope envelope;
      *envelope.mutable_opened() = books_.open(message.envelope.open());
      reply(message.peer, std::move(envelope));
    });
  }

  void compare(const Message& message) {
    proto::Inquiry inquiry;
    if (!message.payload.parse(inquiry)) return;
    proto::Envelope envelope;
    *envelope.mutable_likenesses() = books_.compare(inquiry);
    reply(message.peer, std::move(envelope));
  }

  void add(const Message& message) {
    proto::Tally tally;
    if (!message.payload.parse(tally)) tally.Clear();
    proto::Envelope envelope;
    *envelope.mutable_receipt() = books_.add(tally);
    *envelope.mutable_receipt()->mutable_leases() = message.envelope.tally().leases();
    reply(message.peer, std::move(envelope));
    commit_if_due();
  }

  void close(const proto::Closing& closing, uint64_t opening) {
    Outcome outcome{books_.close(closing, filter_)};
    if (closing.has_failure()) outcome.failure = closing.failure();
    mailbox_.post([this, opening, outcome] {
      if (opening != openings_) return;  // another coordinator has opened the store since
      outcome_ = outcome;
      report_outcome();
    });
  }

  void report_outcome() {
    proto::Envelope envelope;
    *envelope.mutable_closed()->mutable_status() = outcome_->status;
    reply(coordinator_, std::move(envelope));
  }

  const FilterRequest& filter_;
  Server& server_;
  Store& store_;
  Server local_;
  const uint64_t process_ = random_id();

  uint64_t session_ = 0;
  std::string coordinator_;  // its peer
  std::set<uint64_t> displaced_;
  proto::Activity activity_;
  Clock::time_point activity_time_;
  Clock::time_point nudged_;
  Clock::time_point heard_;  // from any coordinator
  uint64_t openings_ = 0;
  bool closing_ = false;  // since the last opening
  std::optional<Outcome> outcome_;
  bool stopping_ = false;
  bool ended_ = false;

  // The writer's thread alone uses these three.
  Bookkeeper books_;
  Clock::time_point next_commit_;
  bool writer_failed_ = false;

  Mailbox mailbox_;
  Background writer_{mailbox_};
  Background reader_{mailbox_};
};

}  // namespace

std::optional<proto::Status> run_aggregator(Network& network, Server& server, Store& store,
                                            const FilterRequest& filter, const std::stop_token& stop) {
  return Aggregator(network, server, store, filter).run(stop);
}

}  // namespace ramka
