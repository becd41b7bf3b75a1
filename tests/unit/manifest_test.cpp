#include "aggregator/manifest.h"

#include <gtest/gtest.h>

#include <random>

#include "storage/store.h"
#include "tally/coverage/problems.h"
#include "tally/coverage/ranges.h"
#include "tests/unit/scratch.h"

namespace ramka {
namespace {

// Each file's hash is its path.
proto::Opening opening_of(std::initializer_list<const char*> paths) {
  proto::Opening opening;
  for (const char* path : paths) {
    proto::File& file = *opening.add_files();
    file.set_path(path);
    file.set_hash(path);
    file.set_size(100);
  }
  return opening;
}

proto::Tally tally_of(std::initializer_list<std::pair<const char*, Range>> pieces, uint64_t segments = 1) {
  proto::Tally tally;
  for (const auto& [file, range] : pieces) {
    proto::Tally::Part& part = *tally.add_parts();
    part.set_file(file);
    part.set_begin(range.begin);
    part.set_end(range.end);
    part.set_weight(10);
    part.set_segments(segments);
  }
  return tally;
}

class ManifestTest : public testing::Test {
 protected:
  ManifestTest() { manifest_.open(opening_of({"a", "b"})); }

  [[nodiscard]] proto::Status status() const {
    proto::Status summary;
    summary.mutable_totals()->set_segments(1);
    manifest_.summarise(summary);
    return summary;
  }

  Manifest manifest_;
};

TEST_F(ManifestTest, AdmitsEachByteOnce) {
  std::mt19937_64 random(1);
  std::set<uint64_t> counted;
  for (int step = 0; step < 500; ++step) {
    const uint64_t begin = random() % 400;
    const uint64_t end = begin + 1 + random() % 6;
    const bool lacking = counted.lower_bound(begin) == counted.lower_bound(end);
    ASSERT_EQ(manifest_.admit(tally_of({{"a", {begin, end}}})), lacking);
    for (uint64_t byte = begin; lacking && byte < end; ++byte) counted.insert(byte);
  }
}

TEST_F(ManifestTest, DropsABadTallyWhole) {
  ASSERT_TRUE(manifest_.admit(tally_of({{"a", {0, 10}}})));
  EXPECT_FALSE(manifest_.admit(tally_of({{"b", {}}, {"a", {9, 20}}})));
  EXPECT_FALSE(manifest_.admit(tally_of({{"b", {}}, {"b", {}}})));
  EXPECT_FALSE(manifest_.admit(tally_of({{"b", {}}, {"unknown", {}}})));
  EXPECT_FALSE(manifest_.admit(tally_of({{"b", {}}, {"a", {20, 20}}})));
  EXPECT_FALSE(manifest_.admit(tally_of({})));
  EXPECT_TRUE(manifest_.admit(tally_of({{"b", {}}})));
}

TEST_F(ManifestTest, IsCompleteWhenNoFileHasAGap) {
  manifest_.admit(tally_of({{"a", {}}, {"b", {10, end_of_file}}}));
  EXPECT_FALSE(status().counted());
  EXPECT_EQ(status().files_done(), 1);
  EXPECT_EQ(status().bytes_done(), 110);
  manifest_.admit(tally_of({{"b", {0, 10}}}));
  EXPECT_TRUE(status().counted());
  manifest_.open(opening_of({"c"}));
  EXPECT_FALSE(status().counted());
}

TEST_F(ManifestTest, AKnownFileThatBeginsAlikeDoesNotStandForAMissingOne) {
  proto::Opening opening = opening_of({"a", "b"});
  for (proto::File& file : *opening.mutable_files()) file.set_head(1);
  manifest_.open(opening);
  opening.mutable_files()->RemoveLast();
  opening.mutable_files(0)->set_path("moved/a");
  manifest_.open(opening);
  EXPECT_TRUE(manifest_.misses_a_file());
}

TEST_F(ManifestTest, NamesAnUnfinishedFileUntilItIsBack) {
  manifest_.admit(tally_of({{"a", {}}}));
  proto::Opening opening;
  opening.add_vanished("a");
  opening.add_vanished("b");
  manifest_.open(opening);
  ASSERT_EQ(status().problems_size(), 1);
  EXPECT_EQ(status().problems(0).cause(), proto::MISSING_FILE);
  EXPECT_EQ(status().problems(0).places(0).path(), "b");
  manifest_.open(opening_of({"b"}));
  EXPECT_EQ(status().problems_size(), 0);
}

TEST_F(ManifestTest, RetriesWhatWasSetAsideAndKeepsTheRest) {
  manifest_.admit(tally_of({{"a", {0, 10}}}));
  proto::Closing closing;
  closing.add_set_aside()->set_hash("a");
  add_problem(*closing.mutable_set_aside(0)->mutable_problems(), fault_of(proto::SET_ASIDE));
  manifest_.close(closing);
  EXPECT_EQ(status().problems_size(), 1);
  manifest_.open(opening_of({"a", "b"}));
  EXPECT_EQ(status().problems_size(), 0);
  EXPECT_FALSE(manifest_.admit(tally_of({{"a", {0, 10}}})));
  EXPECT_TRUE(manifest_.admit(tally_of({{"a", {10, end_of_file}}})));
}

TEST_F(ManifestTest, RetriesAFileThatGaveNothing) {
  proto::Tally unreadable = tally_of({{"a", {}}}, 0);
  add_problem(*unreadable.mutable_parts(0)->mutable_problems(), fault_of(proto::UNTAGGED));
  ASSERT_TRUE(manifest_.admit(unreadable));
  manifest_.open(opening_of({"a", "b"}));
  EXPECT_EQ(status().problems_size(), 0);
  EXPECT_TRUE(manifest_.admit(tally_of({{"a", {}}})));
}

TEST_F(ManifestTest, TakesNoMoreOfADamagedFile) {
  manifest_.admit(tally_of({{"a", {0, 10}}}));
  proto::Closing closing;
  closing.mutable_failure()->set_corrupt_file("a");
  manifest_.close(closing);
  manifest_.open(opening_of({"a", "b"}));
  EXPECT_FALSE(manifest_.admit(tally_of({{"a", {10, end_of_file}}})));
  EXPECT_EQ(status().problems_size(), 1);
}

TEST_F(ManifestTest, ComesBackFromTheStoreAsItWasSaved) {
  {
    const Scratch scratch;
    Store store(scratch.path);
    manifest_.admit(tally_of({{"a", {0, 10}}}));
    Commit commit;
    manifest_.save(commit);
    store.write(commit);
    manifest_.admit(tally_of({{"b", {}}}));
    manifest_ = Manifest(store.snapshot());
  }
  EXPECT_FALSE(manifest_.admit(tally_of({{"a", {0, 10}}})));
  EXPECT_TRUE(manifest_.admit(tally_of({{"b", {}}})));
}

}  // namespace
}  // namespace ramka
