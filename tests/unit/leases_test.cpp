#include "coordinator/dispatch/leases.h"

#include <gmock/gmock.h>

namespace ramka {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

auto of_file(const char* file) { return Field(&Stretch::file, file); }

class LeasesTest : public testing::Test {
 protected:
  uint64_t grant(const char* file = "a") { return leases_.grant(ann_, {{file}}, now_); }
  void pass(Clock::duration time) { leases_.expire(now_ += time); }

  Leases leases_{100};
  Clock::time_point now_;
  const WorkerId ann_{"ann"};
};

TEST_F(LeasesTest, LastAsLongAsReportsNameThem) {
  const std::array held{grant()};
  for (int i = 0; i < 5; ++i) {
    pass(Leases::lifetime);
    ASSERT_FALSE(leases_.none_live());
    leases_.renew(ann_, held, now_);
  }
  pass(Leases::lifetime);
  leases_.renew(ann_, {}, now_);
  pass(1ms);
  EXPECT_TRUE(leases_.none_live());
}

TEST_F(LeasesTest, ComeBackWithAWorkerThatWasFrozen) {
  const std::array held{grant()};
  pass(Leases::lifetime * 2);
  leases_.renew(ann_, held, now_);
  EXPECT_FALSE(leases_.none_live());
}

TEST_F(LeasesTest, FollowAWorkerToItsNewConnection) {
  const std::array held{grant()};
  leases_.renew({"ann again"}, held, now_);
  leases_.release(ann_);
  EXPECT_FALSE(leases_.none_live());
  leases_.release({"ann again"});
  EXPECT_TRUE(leases_.none_live());
}

TEST_F(LeasesTest, OutliveTheirWorkerOnceDelivered) {
  const std::array held{grant()};
  leases_.deliver(held, now_);
  leases_.renew(ann_, held, now_);
  EXPECT_THAT(leases_.release(ann_), IsEmpty());
  EXPECT_TRUE(leases_.any_delivered());
  EXPECT_EQ(leases_.settle(held), "ann");
  EXPECT_TRUE(leases_.none_live());
}

TEST_F(LeasesTest, LapseIfTheReceiptIsLost) {
  leases_.deliver(std::array{grant()}, now_);
  pass(Leases::lifetime * 4);
  EXPECT_FALSE(leases_.any_delivered());
  EXPECT_TRUE(leases_.none_live());
}

TEST_F(LeasesTest, OfAnotherCoordinatorAreIgnored) {
  const std::array<uint64_t, 1> foreign{7};
  leases_.renew(ann_, foreign, now_);
  leases_.deliver(foreign, now_);
  EXPECT_THAT(leases_.fail(foreign[0]), IsEmpty());
  EXPECT_TRUE(leases_.none_live());
}

TEST_F(LeasesTest, AFailureCountsAfterALongSilence) {
  const uint64_t lease = grant();
  pass(Leases::lifetime * 2);
  EXPECT_THAT(leases_.fail(lease), ElementsAre(of_file("a")));
}

TEST_F(LeasesTest, AFailureFreesTheChunksThatSharedItsTally) {
  const std::array held{grant("innocent"), grant()};
  leases_.renew(ann_, held, now_);
  EXPECT_THAT(leases_.fail(held[1]), ElementsAre(of_file("a")));
  EXPECT_TRUE(leases_.none_live());
}

TEST_F(LeasesTest, ALostWorkerWasReadingItsLastChunkOrOneSentSince) {
  leases_.renew(ann_, std::array{grant("finished"), grant("begun")}, now_);
  grant("sent");
  EXPECT_THAT(leases_.release(ann_), ElementsAre(of_file("begun"), of_file("sent")));
}

}  // namespace
}  // namespace ramka
