#include "aggregator/bookkeeper.h"

#include <gmock/gmock.h>

#include <random>

#include "coordinator/survey/settings.h"
#include "tally/coverage/ranges.h"
#include "tests/unit/scratch.h"

namespace ramka {
namespace {

// Counts the one file "f" into a real store.
class BookkeeperTest : public testing::Test {
 protected:
  BookkeeperTest() {
    *opening_.mutable_settings() = settle_settings({}, {});
    proto::File& file = *opening_.add_files();
    file.set_path("/f");
    file.set_hash("f");
    file.mutable_layout()->set_format("vertical");
    restart();
  }

  // As after a kill: what was not committed is gone.
  void restart(bool fresh = false) {
    keeper_.reset();
    store_.emplace(scratch_.path, fresh);
    opening_.set_fresh(fresh);
    job_ = keeper_.emplace(*store_).open(opening_).job();
  }

  [[nodiscard]] proto::Tally tally_of(Range range, uint64_t uses) const {
    proto::Tally tally;
    tally.set_job(job_);
    proto::Tally::Part& part = *tally.add_parts();
    part.set_file("f");
    part.set_begin(range.begin);
    part.set_end(range.end);
    part.set_segments(uses);
    tally.mutable_totals()->set_segments(uses);
    tally.mutable_totals()->set_observations(uses);
    tally.add_verbs()->set_verb("dać");
    add_row(*tally.mutable_verbs(0)->mutable_frames(), "np(dat)", uses);
    add_row(*tally.mutable_frame_totals(), "np(dat)", uses);
    return tally;
  }
  bool add(Range range, uint64_t uses) { return keeper_->add(tally_of(range, uses)).accepted(); }
  void close(const proto::Closing& closing = {}) { keeper_->close(closing, {.filter = Filter::none}); }
  [[nodiscard]] uint64_t stored() const {
    return sum_of(store_->snapshot().get(shelves::counts, "dać").frames());
  }

  Scratch scratch_;
  proto::Opening opening_;
  std::optional<Store> store_;
  std::optional<Bookkeeper> keeper_;
  std::string job_;
};

TEST_F(BookkeeperTest, EachPieceCountsOnceThroughRepeatsAndRestarts) {
  constexpr uint64_t length = 60;
  std::mt19937 random(1);
  for (int step = 0; step < 200; ++step) {
    const uint64_t begin = random() % length;
    const uint64_t end = std::min(length, begin + 1 + random() % 4);
    add({begin, end}, end - begin);
    if (random() % 10 == 0) keeper_->commit();
    if (random() % 40 == 0) restart();
  }
  for (uint64_t at = 0; at < length; ++at) add({at, at + 1}, 1);
  keeper_->commit();
  EXPECT_EQ(stored(), length);
  EXPECT_EQ(store_->snapshot().get(shelves::status).totals().observations(), length);
}

TEST_F(BookkeeperTest, CountsAndTheirRangesAreCommittedOrLostTogether) {
  ASSERT_TRUE(add({0, 10}, 1));
  keeper_->commit();
  ASSERT_TRUE(add({10, 20}, 2));
  EXPECT_EQ(stored(), 1);
  restart();
  EXPECT_FALSE(add({0, 10}, 1));
  EXPECT_TRUE(add({10, 20}, 2));
}

TEST_F(BookkeeperTest, ATallyOfAnotherJobOrWithWrongSumsChangesNothing) {
  proto::Tally foreign = tally_of({0, 10}, 1);
  foreign.set_job("another");
  proto::Tally wrong = tally_of({0, 10}, 1);
  wrong.mutable_totals()->set_observations(2);
  EXPECT_FALSE(keeper_->add(foreign).accepted());
  EXPECT_FALSE(keeper_->add(wrong).accepted());
  EXPECT_TRUE(add({0, 10}, 5));
  keeper_->commit();
  EXPECT_EQ(stored(), 5);
}

TEST_F(BookkeeperTest, OnlyARecountThatFinishesReplacesTheCounts) {
  add({0, end_of_file}, 7);
  close();
  restart(true);
  add({0, 10}, 1);
  proto::Closing failed;
  failed.mutable_failure();
  close(failed);
  EXPECT_EQ(stored(), 7);
  restart(true);
  add({0, end_of_file}, 3);
  close();
  EXPECT_EQ(stored(), 3);
  EXPECT_FALSE(store_->is_recounting());
}

TEST_F(BookkeeperTest, OtherSettingsAreRefusedOnceThereAreCounts) {
  add({0, 10}, 1);
  keeper_->commit();
  opening_.mutable_settings()->set_encoding("cp1250");
  EXPECT_THROW(restart(), Error);
}

}  // namespace
}  // namespace ramka
