#include "coordinator/coordinator.h"

#include <future>

#include "coordinator/dispatch/dispatcher.h"
#include "coordinator/survey/settings.h"
#include "transport/failure.h"

namespace ramka {
namespace {

using namespace std::chrono_literals;

// Long enough for a worker that is just dialling again, and for a reader's next question, to hear of the end.
constexpr auto farewell = 1500ms;

class Coordinator {
 public:
  Coordinator(Network& network, Server& server, const CoordinatorOptions& options)
      : options_(options),
        server_(server),
        aggregator_(network, options.aggregator, "aggregator", options.deadline),
        fresh_(options.fresh),
        has_remote_peers_(!network.key_file().empty()),
        dispatcher_([&server](Message message) { return server.send(std::move(message)); }, options.log) {}
  Coordinator(const Coordinator&) = delete;
  Coordinator& operator=(const Coordinator&) = delete;
  ~Coordinator() { ending_.request_stop(); }

  std::optional<proto::Status> run(const std::stop_token& stop) {
    try {
      enter(Phase::greeting);
      while (!outcome_ && !stop.stop_requested()) step(true);
      // Workers stay, for the next coordinator; what they have counted is handed in first.
      for (const auto end = Clock::now() + 2s; !outcome_ && !dispatcher_.idle() && Clock::now() < end;)
        step(false);
    } catch (const std::exception& error) {
      see_off(describe(error));
      throw;
    }
    if (!outcome_) return std::nullopt;
    see_off(failure_ ? failure_->reason() : "");
    // Until now the aggregator has stayed, in case another coordinator had to tell the workers.
    proto::Envelope leave;
    leave.mutable_leave();
    tell_aggregator(leave);
    if (failure_) raise(*failure_, *outcome_);
    return outcome_;
  }

 private:
  enum class Phase { greeting, surveying, opening, counting, closing };

  void step(bool flowing) {
    wait_for_any({server_.pollable(), aggregator_.pollable(), mailbox_.pollable()}, 50ms);
    while (auto reply = aggregator_.receive(0ms)) take_reply(*reply);
    try {
      mailbox_.deliver();
      take_requests();
      dispatcher_.tick(flowing && aggregator_.silence() < 2s, Clock::now());
    } catch (const CorruptFile& error) {
      const auto file = std::ranges::find(survey_.files, error.file, &proto::File::hash);
      proto::Failure failure;
      failure.set_reason(fmt::format("{}: {}; fetch it again{}", file->path(), error.what(),
                                     options_.fresh ? "" : ", and add --fresh if part of it was counted"));
      failure.set_corrupt_file(error.file);
      fail(failure);
    } catch (const std::exception& error) {
      if (phase_ < Phase::opening) throw;
      fail(failure_of(error));
    }
    if (dispatcher_.done()) enter(Phase::closing);
    const auto now = Clock::now();
    if (now > ask_again_ && options_.aggregator.is_tcp()) ask_aggregator();
    if (now - pinged_ < 250ms) return;
    pinged_ = now;
    proto::Envelope ping;
    *ping.mutable_ping() = dispatcher_.activity(now);
    tell_aggregator(ping);
  }

  void see_off(const std::string& failure) {
    dispatcher_.dismiss(failure.empty() ? "" : "the run failed: " + failure);
    take_requests();
    for (const auto end = Clock::now() + farewell; has_remote_peers_ && Clock::now() < end; take_requests()) {
      wait_for_any({server_.pollable(), aggregator_.pollable()}, 50ms);
      try {
        while (const auto reply = aggregator_.receive(0ms)) relay_answer(*reply);
      } catch (const Error&) {
        std::this_thread::sleep_for(50ms);  // the outcome stands, whatever becomes of the aggregator
      }
    }
  }

  void fail(const proto::Failure& failure) {
    if (failure_) return;
    failure_ = failure;
    if (phase_ >= Phase::counting) enter(Phase::closing);
  }

  void enter(Phase phase) {
    phase_ = phase;
    if (phase != Phase::counting) dispatcher_.pause();
    patience_ = 3s;
    ask_aggregator();
  }

  // A request over TCP can be lost, so each is repeated until its answer ends the phase.
  void ask_aggregator() {
    ask_again_ = Clock::now() + std::exchange(patience_, std::min(patience_ * 2, Duration(20s)));
    proto::Envelope request;
    Payload payload;
    if (phase_ == Phase::greeting) {
      request.set_hello(fresh_);
    } else if (phase_ == Phase::surveying && inquiry_) {
      request.mutable_inquiry();
      payload = inquiry_->request;
    } else if (phase_ == Phase::opening) {
      proto::Opening& opening = *request.mutable_open();
      opening.set_fresh(fresh_);
      *opening.mutable_settings() = settings_;
      opening.mutable_files()->Assign(survey_.files.begin(), survey_.files.end());
      opening.mutable_vanished()->Assign(survey_.vanished.begin(), survey_.vanished.end());
      opening.mutable_roots()->Assign(survey_.roots.begin(), survey_.roots.end());
      *opening.mutable_passed_over() = survey_.passed_over;
      opening.set_allow_overlap(options_.allow_overlap);
    } else if (phase_ == Phase::closing) {
      *request.mutable_close() = dispatcher_.closing();
      if (failure_) *request.mutable_close()->mutable_failure() = *failure_;
    } else {
      return;
    }
    tell_aggregator(std::move(request), payload);
  }

  void tell_aggregator(proto::Envelope envelope, Payload payload = {}) {
    envelope.set_session(session_);
    aggregator_.send(std::move(envelope), std::move(payload));
  }

  void take_requests() {
    while (auto message = server_.receive()) {
      const bool is_question = message->envelope.has_question();
      if (is_question) message->envelope.set_reply_to(message->peer);
      if (!is_question) dispatcher_.take(*message, Clock::now());
      if (is_question || (message->envelope.has_tally() && phase_ < Phase::closing))
        tell_aggregator(std::move(message->envelope), message->payload);
    }
  }

  void relay_answer(const Message& message) {
    if (message.envelope.has_answer() && !message.envelope.reply_to().empty())
      server_.send({message.envelope.reply_to(), message.envelope, message.payload});
  }

  void take_reply(Message& message) {
    proto::Envelope& reply = message.envelope;
    if (reply.has_answer()) return relay_answer(message);
    // A restarted aggregator has lost what it had not committed.
    if (const uint64_t before = std::exchange(aggregator_process_, reply.session());
        before != reply.session() && before != 0) {
      options_.log("the aggregator has restarted");
      if (phase_ != Phase::surveying) enter(std::min(phase_, Phase::opening));
    }
    if (reply.has_ledger() && phase_ == Phase::greeting) survey(std::move(*reply.mutable_ledger()));
    if (reply.has_likenesses() && inquiry_ && reply.likenesses().id() == inquiry_->id)
      std::exchange(inquiry_, nullptr)->answer.set_value(std::move(*reply.mutable_likenesses()));
    if (reply.has_opened() && phase_ == Phase::opening) {
      fresh_ = false;
      std::vector<std::string> wanted;
      for (const size_t index : survey_.wanted) wanted.push_back(survey_.files[index].hash());
      dispatcher_.start(supply_, wanted, settings_, reply.opened());
      options_.progress(reply.opened().status());
      enter(failure_ ? Phase::closing : Phase::counting);
    }
    if (reply.has_receipt() && phase_ == Phase::counting) {
      dispatcher_.take(reply.receipt(), Clock::now());
      options_.progress(reply.receipt().status());
    }
    if (reply.has_closed() && phase_ == Phase::closing) outcome_ = reply.closed().status();
  }

  void survey(proto::Ledger stored) {
    enter(Phase::surveying);
    const auto ledger = std::make_shared<proto::Ledger>(std::move(stored));
    if (options_.allow_overlap) ledger->set_allows_overlap(true);
    settings_ = settle_settings(options_.settings, *ledger);
    surveyor_.post([this, ledger](const std::stop_token&) {
      survey_ =
          survey_corpus(options_.corpus, settings_, *ledger, std::bind_front(&Coordinator::compare, this),
                        options_.log, ending_.get_token());
      mailbox_.post([this] { enter(Phase::opening); });
    });
  }

  // Runs on the surveyor's thread, and waits for the loop to get the answer.
  proto::Likenesses compare(proto::Inquiry inquiry) {
    inquiry.set_id(random_id());
    inquiry.set_fresh(options_.fresh);
    const auto open =
        std::make_shared<OpenInquiry>(OpenInquiry{inquiry.id(), Payload(inquiry.SerializeAsString())});
    auto answer = open->answer.get_future();
    mailbox_.post([this, open] {
      inquiry_ = open;
      enter(Phase::surveying);
    });
    while (answer.wait_for(50ms) == std::future_status::timeout) {
      if (ending_.stop_requested()) throw Error("stopped while comparing files");
    }
    return answer.get();
  }

  struct OpenInquiry {
    uint64_t id;
    Payload request;
    std::promise<proto::Likenesses> answer;
  };

  const CoordinatorOptions& options_;
  Server& server_;
  Client aggregator_;
  const uint64_t session_ = random_id();
  uint64_t aggregator_process_ = 0;
  bool fresh_;
  const bool has_remote_peers_;  // or may have: only TCP needs a key

  Phase phase_ = Phase::greeting;
  Duration patience_{};
  Clock::time_point ask_again_;
  Clock::time_point pinged_;
  std::optional<proto::Failure> failure_;
  std::optional<proto::Status> outcome_;

  std::stop_source ending_;
  Mailbox mailbox_;
  proto::Settings settings_;
  Survey survey_;
  std::shared_ptr<OpenInquiry> inquiry_;
  PlannedSupply supply_{survey_, options_.chunk_size, mailbox_};
  Dispatcher dispatcher_;
  Background surveyor_{mailbox_};
};

}  // namespace

std::optional<proto::Status> run_coordinator(Network& network, Server& server,
                                             const CoordinatorOptions& options, const std::stop_token& stop) {
  return Coordinator(network, server, options).run(stop);
}

}  // namespace ramka
