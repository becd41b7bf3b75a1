#include "coordinator/planning/planner.h"

#include <gmock/gmock.h>

#include <fstream>
#include <random>

#include "coordinator/survey/settings.h"
#include "tests/unit/scratch.h"

namespace ramka {
namespace {

class PlannerTest : public testing::Test {
 protected:
  // Each file has so many sentences, all different.
  void write_files(const std::vector<int>& lengths) {
    for (int number = 0; const int length : lengths) {
      std::string& text = texts_.emplace_back();
      for (int i = 0; i < length; ++i)
        text += fmt::format("<s>\nPada{}\tpadać\tfin:sg:ter:imperf\n</s>\n", number++);
      std::ofstream(scratch_.path / fmt::format("{:03}.vert", texts_.size())) << text;
    }
    survey_ = survey_corpus({scratch_.path}, settle_settings({}, {}), {}, {}, [](const std::string&) {}, {});
  }

  std::vector<PlannedChunk> plan(size_t chunk_size, const Coverage& coverage = {},
                                 const Suspects& suspects = {}) {
    std::vector<PlannedChunk> chunks;
    Planner(survey_, chunk_size)
        .plan(coverage, suspects, [&](PlannedChunk chunk) { chunks.push_back(std::move(chunk)); }, {});
    return chunks;
  }

  // Checks that the chunk has the bytes that it names, and none that are covered already.
  void count(const PlannedChunk& planned, Coverage& coverage) const {
    std::string named;
    for (const proto::Piece& piece : planned.chunk.pieces()) {
      const auto file =
          std::ranges::find(survey_.files, piece.file(), &proto::File::hash) - survey_.files.begin();
      named += texts_.at(file).substr(piece.begin(), piece.end() - piece.begin());
      EXPECT_FALSE(overlaps(coverage[piece.file()], {piece.begin(), piece.end()}));
      cover(coverage[piece.file()], {piece.begin(), piece.end()});
    }
    EXPECT_EQ(planned.bytes, named);
  }

  Scratch scratch_;
  std::vector<std::string> texts_;
  Survey survey_;
};

TEST_F(PlannerTest, LaterPassesOfAnyChunkSizeCutJustWhatWasLost) {
  write_files({300, 1, 2, 40, 1, 500});
  for (int seed = 0; seed < 20; ++seed) {
    std::mt19937 random(seed);
    Coverage coverage;
    for (int pass = 0; pass < 4; ++pass) {
      for (const PlannedChunk& chunk : plan(1 + random() % 3000, coverage)) {
        if (pass == 3 || random() % 2 == 0) count(chunk, coverage);
      }
    }
    for (const proto::File& file : survey_.files) EXPECT_TRUE(is_whole(coverage[file.hash()])) << seed;
    EXPECT_TRUE(plan(1000, coverage).empty());
  }
}

TEST_F(PlannerTest, SmallFilesShareAChunkUnlessOneIsSuspect) {
  write_files({2, 2, 2, 2, 2});
  EXPECT_EQ(plan(4096).size(), 1);
  std::vector<int> pieces;
  for (const PlannedChunk& planned : plan(4096, {}, {{survey_.files[2].hash(), 8}}))
    pieces.push_back(planned.chunk.pieces_size());
  EXPECT_THAT(pieces, testing::ElementsAre(2, 1, 2));
}

TEST_F(PlannerTest, ASuspectFileIsCutSmaller) {
  write_files({1000});
  EXPECT_GE(plan(4096, {}, {{survey_.files[0].hash(), 8}}).size(), 7 * plan(4096).size());
}

TEST_F(PlannerTest, AFileThatChangesAfterTheSurveyIsRefused) {
  write_files({100});
  std::ofstream(survey_.files[0].path(), std::ios::app) << '\n';
  EXPECT_THROW(plan(1024), Error);
}

}  // namespace
}  // namespace ramka
