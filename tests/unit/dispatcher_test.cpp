#include "coordinator/dispatch/dispatcher.h"

#include <gmock/gmock.h>

#include <random>

namespace ramka {
namespace {

using namespace std::chrono_literals;

constexpr uint64_t file_size = 40'960;
constexpr uint64_t chunk_size = 4096;

// Cuts the one file "f" anywhere.
class EvenSupply : public Supply {
 public:
  void begin_pass(Coverage coverage, Suspects suspects) override {
    const uint64_t size = chunk_size / (suspects.empty() ? 1 : suspects.at("f"));
    for (Range gap = next_gap(coverage["f"], 0); gap.begin != end_of_file;) {
      proto::Piece& piece = *ready_.emplace_back().chunk.add_pieces();
      const uint64_t end = std::min(gap.end, gap.begin + size);
      piece.set_file("f");
      piece.set_begin(gap.begin);
      piece.set_end(end >= file_size ? end_of_file : end);
      gap = next_gap(coverage["f"], piece.end());
    }
  }
  std::optional<PlannedChunk> take() override {
    if (ready_.empty()) return std::nullopt;
    PlannedChunk chunk = std::move(ready_.front());
    ready_.pop_front();
    return chunk;
  }
  [[nodiscard]] bool exhausted() const override { return ready_.empty(); }

 private:
  std::deque<PlannedChunk> ready_;
};

enum class Fate { counts, fails, is_killed, freezes };

// Nodes of one worker each, and an aggregator, on a clock that moves only when it is told to.
class DispatcherTest : public testing::Test {
 protected:
  struct Node {
    std::function<Fate(Range)> fate;
    std::string peer;
    bool frozen = false;
  };

  DispatcherTest() { dispatcher_.start(supply_, {"f"}, {}, {}); }

  void join(std::function<Fate(Range)> fate) { nodes_.push_back({std::move(fate), new_peer()}); }

  // Whether all is counted or set aside by then.
  bool run_for(Clock::duration time) {
    for (const auto end = now_ + time; now_ < end && !dispatcher_.done(); now_ += 50ms) {
      for (const Node& node : nodes_) {
        if (!node.frozen) say(node, [](proto::Envelope& envelope) { envelope.mutable_ask(); });
      }
      dispatcher_.tick(true, now_);
      for (const Message& message : std::exchange(sent_, {})) work(message);
    }
    return dispatcher_.done();
  }

  [[nodiscard]] uint64_t uncounted() const {
    uint64_t bytes = 0;
    for (Range gap = next_gap(counted_, 0); gap.begin != end_of_file; gap = next_gap(counted_, gap.end))
      bytes += std::min(gap.end, file_size) - gap.begin;
    return bytes;
  }

  [[nodiscard]] bool has_set_aside() const { return dispatcher_.closing().set_aside_size() > 0; }

  std::vector<Node> nodes_;
  int failures_ = 0;

 private:
  std::string new_peer() { return std::to_string(++peers_); }

  void say(const Node& node, const std::function<void(proto::Envelope&)>& fill) {
    Message message{node.peer};
    fill(message.envelope);
    dispatcher_.take(message, now_);
  }

  void work(const Message& message) {
    Node& node = *std::ranges::find(nodes_, message.peer, &Node::peer);
    const uint64_t lease = message.envelope.chunk().lease();
    const proto::Piece& piece = message.envelope.chunk().pieces(0);
    const Range range{piece.begin(), piece.end()};
    const Fate fate = node.fate({range.begin, std::min(range.end, file_size)});
    failures_ += fate == Fate::counts ? 0 : 1;
    node.frozen = fate == Fate::freezes;
    if (fate == Fate::is_killed) node.peer = new_peer();
    if (fate == Fate::fails)
      say(node, [&](proto::Envelope& envelope) { envelope.mutable_failure()->set_lease(lease); });
    if (fate != Fate::counts) return;
    say(node, [&](proto::Envelope& envelope) { envelope.mutable_tally()->add_leases(lease); });
    proto::Receipt receipt;
    receipt.add_leases(lease);
    receipt.set_accepted(!overlaps(counted_, range));
    if (receipt.accepted()) cover(counted_, range);
    receipt.add_contents()->set_hash("f");
    *receipt.mutable_contents(0)->mutable_ranges() = counted_;
    dispatcher_.take(receipt, now_);
  }

  bool send(Message message) {
    const bool is_there = std::ranges::count(nodes_, message.peer, &Node::peer) > 0;
    if (is_there && message.envelope.has_chunk()) sent_.push_back(std::move(message));
    return is_there;
  }

  EvenSupply supply_;
  Dispatcher dispatcher_{std::bind_front(&DispatcherTest::send, this), [](const std::string&) {}};
  std::vector<Message> sent_;
  Ranges counted_;
  Clock::time_point now_;
  int peers_ = 0;
};

class Failing : public DispatcherTest, public testing::WithParamInterface<Fate> {
 protected:
  static auto unless(bool (*is_trouble)(Range)) {
    return [is_trouble](Range range) { return is_trouble(range) ? GetParam() : Fate::counts; };
  }
  static bool never(Range /*range*/) { return false; }
  static bool always(Range /*range*/) { return true; }
};

TEST_P(Failing, PoisonCostsOnlyTheSmallestPieceAroundIt) {
  for (int i = 0; i < 20; ++i)
    join(unless([](Range range) { return range.begin <= 9000 && 9000 < range.end; }));
  ASSERT_TRUE(run_for(1min));
  EXPECT_EQ(uncounted(), chunk_size / 512);
  EXPECT_LE(failures_, 2 * Blame::strikes_allowed + 1);
}

TEST_P(Failing, ChunksThatAreTooLargeShrinkUntilTheyFit) {
  join(unless([](Range range) { return range.end - range.begin > chunk_size / 8; }));
  ASSERT_TRUE(run_for(1min));
  EXPECT_EQ(uncounted(), 0);
}

TEST_P(Failing, SickNodesBesideASoundOneCostNothing) {
  for (int i = 0; i < 5; ++i) join(unless(always));
  join(unless(never));
  ASSERT_TRUE(run_for(1min));
  EXPECT_EQ(uncounted(), 0);
}

TEST_P(Failing, ASoundNodeThatComesLateRetriesWhatOnlySickOnesFailedOn) {
  join(unless(always));
  ASSERT_FALSE(run_for(15s));
  join(unless(never));
  ASSERT_TRUE(run_for(10min));
  EXPECT_EQ(uncounted(), 0);
}

TEST_P(Failing, NodesThatOnlyEverFailEndTheRun) {
  join(unless(always));
  EXPECT_THROW(run_for(1min), Interruption);
}

INSTANTIATE_TEST_SUITE_P(Ways, Failing, testing::Values(Fate::fails, Fate::is_killed));

TEST_F(DispatcherTest, AFrozenWorkersChunkGoesToAnotherAfterAWhile) {
  join([](Range) { return Fate::freezes; });
  join([](Range) { return Fate::counts; });
  EXPECT_FALSE(run_for(2s));
  EXPECT_TRUE(run_for(2s));
  EXPECT_EQ(uncounted(), 0);
}

TEST_F(DispatcherTest, WhatNodesThatSoonDieHaveSetAsideGoesToASoundOne) {
  join([](Range range) {
    return (range.begin + 4000) / chunk_size < (range.end + 4000) / chunk_size ? Fate::is_killed
                                                                               : Fate::counts;
  });
  while (!has_set_aside()) run_for(50ms);
  nodes_.clear();
  join([](Range) { return Fate::counts; });
  ASSERT_TRUE(run_for(10min));
  EXPECT_EQ(uncounted(), 0);
}

TEST_F(DispatcherTest, PreemptionSetsNothingAside) {
  std::mt19937 random(1);
  for (int i = 0; i < 3; ++i) join([&](Range) { return random() % 8 == 0 ? Fate::is_killed : Fate::counts; });
  ASSERT_TRUE(run_for(10min));
  EXPECT_GT(failures_, 0);
  EXPECT_EQ(uncounted(), 0);
}

}  // namespace
}  // namespace ramka
