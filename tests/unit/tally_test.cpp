#include <gmock/gmock.h>

#include <map>
#include <random>

#include "runtime/errors/error.h"
#include "tally/coverage/problems.h"
#include "tally/sums/evidence.h"
#include "tally/sums/table.h"

namespace ramka {
namespace {

// Merges random pairs of parts until one is left, so that both order and grouping vary.
template <typename Part>
Part merged_at_random(std::vector<Part> parts, std::mt19937& random) {
  while (parts.size() > 1) {
    std::swap(parts[random() % parts.size()], parts.back());
    Part taken = std::move(parts.back());
    parts.pop_back();
    merge(parts[random() % parts.size()], std::move(taken));
  }
  return parts.front();
}

using Sums = std::map<std::string, std::array<uint64_t, 2>>;

proto::Table table_of(const Sums& sums) {
  proto::Table table;
  for (const auto& [name, row] : sums) add_row(table, name, row);
  return table;
}

TEST(Table, MergesToTheSameSumsInAnyOrder) {
  const std::array names{"a", "a b", "ab", "np(acc)", "np(acc)+np(dat)", "z", "ą", "ż"};
  std::mt19937 random(1);
  for (int round = 0; round < 100; ++round) {
    Sums all;
    std::vector<proto::Table> parts(6);
    for (proto::Table& part : parts) {
      Sums sums;
      for (size_t additions = random() % 8; additions > 0; --additions) {
        const auto* name = names.at(random() % names.size());
        const size_t column = random() % 2;
        const uint64_t addend = random();
        for (Sums* side : {&sums, &all}) (*side)[name].at(column) += addend;
      }
      part = table_of(sums);
    }
    ASSERT_EQ(merged_at_random(parts, random).SerializeAsString(), table_of(all).SerializeAsString());
  }
}

TEST(Table, RefusesRowsOfAnotherWidth) {
  proto::Table table = table_of({{"a", {1, 2}}, {"b", {3, 4}}});
  proto::Table narrow;
  add_row(narrow, "a", 1);
  EXPECT_THROW(merge(table, narrow), Error);
  table.add_sums(5);
  EXPECT_THROW(rows_of(table), Error);
}

struct Occurrence {
  std::string frame;
  uint32_t hash;
  uint32_t document;
};

proto::Evidence evidence_of(const Occurrence& occurrence) {
  proto::Evidence evidence;
  proto::FrameEvidence& frame = *evidence.add_frames();
  frame.set_frame(occurrence.frame);
  frame.add_documents(occurrence.document);
  proto::Example& example = *frame.add_examples();
  example.set_rank(occurrence.hash);
  example.set_document(occurrence.document);
  proto::SlotEvidence& slot = *evidence.add_slots();
  slot.set_slot(occurrence.frame);
  slot.add_hashes(occurrence.hash);
  slot.set_heads(fmt::format("word{}\n", occurrence.hash % 3));
  return evidence;
}

proto::Evidence evidence_of(const std::vector<Occurrence>& occurrences, std::mt19937& random) {
  std::vector<proto::Evidence> parts;
  for (const Occurrence& occurrence : occurrences) parts.push_back(evidence_of(occurrence));
  return merged_at_random(std::move(parts), random);
}

TEST(Evidence, MergesToTheSameBoundedSampleInAnyOrder) {
  std::mt19937 random(1);
  for (const uint32_t documents : {1, 2, 3, 4, 500}) {
    std::vector<Occurrence> occurrences(400);
    for (Occurrence& occurrence : occurrences) {
      // Hashes repeat, as those of a repeated sentence do.
      occurrence = {std::to_string(random() % 3), static_cast<uint32_t>(random() % 300),
                    static_cast<uint32_t>(random() % documents)};
    }
    const proto::Evidence first = evidence_of(occurrences, random);
    for (int round = 0; round < 10; ++round)
      ASSERT_EQ(evidence_of(occurrences, random).SerializeAsString(), first.SerializeAsString());
    ASSERT_EQ(first.frames_size(), 3);
    EXPECT_EQ(first.frames(0).examples_size(), examples_kept);
    EXPECT_EQ(first.frames(0).documents_size(), std::min<size_t>(documents, documents_kept));
    EXPECT_EQ(first.slots(0).hashes_size(), heads_kept);
  }
}

TEST(Evidence, PrefersExamplesFromDifferentDocuments) {
  std::mt19937 random(1);
  const proto::Evidence evidence =
      evidence_of({{"f", 1, 7}, {"f", 2, 7}, {"f", 4, 7}, {"f", 8, 9}, {"f", 7, 9}}, random);
  std::vector<uint64_t> ranks;
  for (const proto::Example& example : evidence.frames(0).examples()) ranks.push_back(example.rank());
  EXPECT_THAT(ranks, testing::ElementsAre(1, 7, 2));
  EXPECT_THAT(head_words(evidence.slots(0)),
              testing::ElementsAre(testing::FieldsAre("word1", 3), testing::FieldsAre("word2", 2)));
}

TEST(Evidence, CountsFewDocumentsAndEstimatesMany) {
  std::mt19937 random(1);
  const auto spread = [&](size_t documents) {
    std::vector<Occurrence> occurrences(documents);
    for (Occurrence& occurrence : occurrences) occurrence = {"f", 0, static_cast<uint32_t>(random())};
    return spread_of(evidence_of(occurrences, random).frames(0), 10 * documents);
  };
  EXPECT_THAT(spread(31), testing::FieldsAre(31, false));
  EXPECT_TRUE(spread(32).estimated);
  // One estimate has a standard error of 18%, and the mean of 20 one of 4%.
  uint64_t sum = 0;
  for (int round = 0; round < 20; ++round) sum += spread(1000).documents;
  EXPECT_NEAR(static_cast<double>(sum) / 20, 1000, 120);
}

TEST(Problems, KeepTheCountAndTheFirstPlacesInAnyOrder) {
  std::array<uint64_t, 4> lines{5, 9, 10, 11};
  do {
    Problems all;
    for (const uint64_t line : lines) {
      Problems one;
      proto::Fault fault = fault_of(proto::WORDED, {}, {"no tag"});
      fault.set_line(line);
      add_problem(one, fault);
      merge(all, one, "a.vert");
    }
    ASSERT_EQ(describe(all[0]), "a.vert:5: no tag; 4 places in all, also a.vert:9, a.vert:10");
  } while (std::ranges::next_permutation(lines).found);
}

}  // namespace
}  // namespace ramka
