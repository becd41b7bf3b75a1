#include "coordinator/leases.h"

#include <gmock/gmock.h>

namespace ramka {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

proto::Chunk chunk_of(std::initializer_list<const char*> files, Range range = {}) {
  proto::Chunk chunk;
  for (const char* file : files) {
    proto::Piece& piece = *chunk.add_pieces();
    piece.set_file(file);
    piece.set_begin(range.begin);
    piece.set_end(range.end);
    piece.set_line(41);
  }
  return chunk;
}

class LeasesTest : public testing::Test {
 protected:
  uint64_t grant(const std::string& worker, const proto::Chunk& chunk = chunk_of({"a"})) {
    return leases_.grant(worker, chunk, now_);
  }
  void pass(Clock::duration time) { leases_.expire(now_ += time); }
  void fail(const proto::Chunk& chunk, int times) {
    for (int i = 0; i < times; ++i) leases_.strike(grant("ann", chunk), "it broke");
  }

  Leases leases_{100};
  Clock::time_point now_;
};

TEST_F(LeasesTest, LastAsLongAsReportsNameThem) {
  const std::array held{grant("ann")};
  for (int i = 0; i < 5; ++i) {
    pass(Leases::lifetime);
    ASSERT_FALSE(leases_.empty());
    leases_.renew("ann", held, now_);
  }
  pass(Leases::lifetime);
  leases_.renew("ann", {}, now_);
  pass(1ms);
  EXPECT_TRUE(leases_.empty());
}

TEST_F(LeasesTest, ComeBackWithAWorkerThatWasFrozen) {
  const std::array held{grant("ann")};
  pass(Leases::lifetime * 2);
  leases_.renew("ann", held, now_);
  EXPECT_FALSE(leases_.empty());
}

TEST_F(LeasesTest, FollowAWorkerToItsNewConnection) {
  const std::array held{grant("ann")};
  leases_.renew("ann again", held, now_);
  leases_.release("ann");
  EXPECT_FALSE(leases_.empty());
  leases_.release("ann again");
  EXPECT_TRUE(leases_.empty());
}

TEST_F(LeasesTest, OutliveTheirWorkerOnceDelivered) {
  const std::array held{grant("ann")};
  leases_.deliver(held, now_);
  leases_.renew("ann", held, now_);
  leases_.release("ann");
  EXPECT_TRUE(leases_.any_delivered());
  leases_.settle(held);
  EXPECT_TRUE(leases_.empty());
}

TEST_F(LeasesTest, LapseIfTheReceiptIsLost) {
  leases_.deliver(std::array{grant("ann")}, now_);
  pass(Leases::lifetime * 4);
  EXPECT_FALSE(leases_.any_delivered());
  EXPECT_TRUE(leases_.empty());
}

TEST_F(LeasesTest, OfAnotherCoordinatorAreIgnored) {
  const std::array<uint64_t, 1> foreign{7};
  leases_.renew("ann", foreign, now_);
  leases_.deliver(foreign, now_);
  leases_.strike(foreign[0], "it broke");
  EXPECT_TRUE(leases_.empty());
  EXPECT_THAT(leases_.suspects(), IsEmpty());
}

TEST_F(LeasesTest, SilenceSetsNothingAside) {
  for (int i = 0; i < 10; ++i) {
    grant("ann");
    pass(Leases::lifetime * 2);
  }
  EXPECT_THAT(leases_.suspects(), IsEmpty());
  EXPECT_THAT(leases_.set_aside(), IsEmpty());
}

TEST_F(LeasesTest, TheThirdFailureSetsAPieceAsideOnce) {
  fail(chunk_of({"a"}, {10, 20}), 2);
  fail(chunk_of({"a"}, {20, 30}), 2);
  fail(chunk_of({"b"}, {10, 20}), 2);
  EXPECT_THAT(leases_.set_aside(), IsEmpty());
  fail(chunk_of({"a"}, {5, 15}), 3);  // a later pass may cut elsewhere
  const auto parts = leases_.set_aside();
  ASSERT_EQ(parts.size(), 1);
  EXPECT_EQ(std::tie(parts[0].file, parts[0].range.begin, parts[0].line, parts[0].reason),
            std::tuple("a", 5, 42, "it broke"));
}

TEST_F(LeasesTest, AFailedChunkOfManyPiecesOnlyMakesSuspects) {
  fail(chunk_of({"a", "b"}), 5);
  EXPECT_THAT(leases_.suspects(), ElementsAre("a", "b"));
  EXPECT_THAT(leases_.set_aside(), IsEmpty());
}

TEST_F(LeasesTest, AFailureCountsAfterALongSilence) {
  for (int i = 0; i < Leases::strikes_allowed; ++i) {
    const uint64_t lease = grant("ann");
    pass(Leases::lifetime * 2);
    leases_.strike(lease, "it broke");
  }
  EXPECT_EQ(leases_.set_aside().size(), 1);
}

TEST_F(LeasesTest, AFailureFreesTheChunksThatSharedItsTally) {
  const std::array held{grant("ann", chunk_of({"innocent"})), grant("ann")};
  leases_.renew("ann", held, now_);
  leases_.strike(held[1], "it broke");
  EXPECT_TRUE(leases_.empty());
  EXPECT_THAT(leases_.suspects(), ElementsAre("a"));
}

}  // namespace
}  // namespace ramka
