#include "worker/worker.h"

#include <gmock/gmock.h>

#include <deque>

#include "coordinator/survey/settings.h"
#include "runtime/containers/hash.h"
#include "tally/coverage/ranges.h"

namespace ramka {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view sentence = "<s>\nPada\tpadać\tfin:sg:ter:imperf\n</s>\n";

// A coordinator that answers each ask with its next chunk, on a clock that moves only while the worker waits.
class WorkerTest : public testing::Test, public Channel {
 protected:
  proto::Piece& add_chunk(uint64_t lease, const std::string& job = "job") {
    Message& message = chunks_.emplace_back();
    message.payload = Payload(std::string(sentence));
    proto::Chunk& chunk = *message.envelope.mutable_chunk();
    chunk.set_lease(lease);
    chunk.set_job(job);
    proto::Piece& piece = *chunk.add_pieces();
    piece.set_file(Digest().add(std::to_string(lease)).bytes());
    piece.set_end(end_of_file);
    piece.set_size(sentence.size());
    piece.mutable_layout()->set_format("vertical");
    piece.mutable_layout()->set_columns("form,lemma,tag");
    return piece;
  }

  void run_for(Clock::duration time) {
    end_ = now_ + time;
    run_worker(*this, {"worker"}, stop_.get_token());
  }

  std::string settings_ = settle_settings({}, {}).SerializeAsString();
  Clock::duration travel_{};  // the time that each message takes

  std::vector<std::vector<uint64_t>> tallies_;  // the leases of each
  std::vector<uint64_t> failures_;
  uint64_t segments_ = 0;
  std::map<proto::Envelope::BodyCase, int> sent_;

 private:
  void send(proto::Envelope envelope, Payload payload) override {
    ++sent_[envelope.body_case()];
    if (envelope.has_ask() && !chunks_.empty()) {
      inbox_.push_back(std::move(chunks_.front()));
      chunks_.pop_front();
    } else if (envelope.has_fetch()) {
      inbox_.push_back({.payload = Payload(settings_)});
      inbox_.back().envelope.set_blob(envelope.fetch());
    } else if (envelope.has_failure()) {
      failures_.push_back(envelope.failure().lease());
    } else if (envelope.has_tally()) {
      proto::Tally tally;
      ASSERT_TRUE(tally.ParseFromString(std::string(payload.bytes())));
      segments_ += tally.totals().segments();
      tallies_.emplace_back(envelope.tally().leases().begin(), envelope.tally().leases().end());
    }
  }

  std::optional<Message> receive(Duration timeout) override {
    now_ += inbox_.empty() ? timeout : travel_;
    if (now_ >= end_) stop_.request_stop();
    if (inbox_.empty()) return std::nullopt;
    Message message = std::move(inbox_.front());
    inbox_.pop_front();
    return message;
  }

  [[nodiscard]] Clock::time_point now() const override { return now_; }

  std::deque<Message> chunks_;
  std::deque<Message> inbox_;
  Clock::time_point now_;
  Clock::time_point end_;
  std::stop_source stop_;
};

TEST_F(WorkerTest, QuickChunksShareATallyWhichIsHandedInOnLeaving) {
  for (const uint64_t lease : {1, 2, 3}) add_chunk(lease);
  run_for(1s);
  EXPECT_THAT(tallies_, ElementsAre(ElementsAre(1, 2, 3)));
  EXPECT_EQ(segments_, 3);
  EXPECT_EQ(sent_[proto::Envelope::kFetch], 1);
  EXPECT_EQ(sent_[proto::Envelope::kLeave], 1);
}

TEST_F(WorkerTest, SlowChunksAreHandedInAsTheyGo) {
  travel_ = 30ms;
  for (const uint64_t lease : {1, 2, 3, 4, 5}) add_chunk(lease);
  run_for(1s);
  EXPECT_THAT(tallies_, ElementsAre(ElementsAre(1, 2), ElementsAre(3, 4, 5)));
  EXPECT_EQ(segments_, 5);
}

TEST_F(WorkerTest, AFailureDropsAllThatSharedItsTallyAndNothingLater) {
  add_chunk(1);
  add_chunk(2).set_size(sentence.size() + 1);
  add_chunk(3);
  run_for(1s);
  EXPECT_THAT(failures_, ElementsAre(2));
  EXPECT_THAT(tallies_, ElementsAre(ElementsAre(3)));
  EXPECT_EQ(segments_, 1);
}

TEST_F(WorkerTest, CountsOfAnEarlierJobAreNotMixedIn) {
  add_chunk(1, "earlier");
  add_chunk(2);
  run_for(1s);
  EXPECT_THAT(tallies_, ElementsAre(ElementsAre(2)));
  EXPECT_EQ(segments_, 1);
}

TEST_F(WorkerTest, AChunkWhoseSettingsAreGoneIsDroppedWithoutBlame) {
  settings_.clear();
  add_chunk(1);
  run_for(1s);
  EXPECT_THAT(tallies_, IsEmpty());
  EXPECT_THAT(failures_, IsEmpty());
}

TEST_F(WorkerTest, ItAsksAgainAndKeepsBeatingWhenNobodyAnswers) {
  run_for(10s);
  EXPECT_EQ(sent_[proto::Envelope::kAsk], 5);
  EXPECT_GE(sent_[proto::Envelope::kHeartbeat], 12);
}

}  // namespace
}  // namespace ramka
