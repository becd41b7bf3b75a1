#include "tally/coverage/likeness.h"

#include <gmock/gmock.h>

#include <numeric>
#include <random>
#include <span>

namespace ramka {
namespace {

using Text = std::vector<uint32_t>;

Text numbers(uint32_t first, size_t count) {
  Text text(count);
  std::iota(text.begin(), text.end(), first);
  return text;
}

Text operator+(Text text, const Text& more) {
  text.insert(text.end(), more.begin(), more.end());
  return text;
}

// Each text is named by its number, and comes in pieces of `size` sentences.
proto::Likenesses likenesses_of(const std::vector<Text>& texts, size_t size = 1000, bool openings = false) {
  return find_likenesses([&](const auto& visit) {
    for (size_t number = 0; number < texts.size(); ++number) {
      for (size_t begin = 0; begin < texts[number].size(); begin += size) {
        const auto part =
            std::span(texts[number]).subspan(begin, std::min(size, texts[number].size() - begin));
        proto::Prints prints;
        prints.set_file(std::to_string(number));
        prints.set_opening(openings);
        prints.mutable_sentences()->Assign(part.begin(), part.end());
        visit(prints);
      }
    }
  });
}

bool overlap(const Text& one, const Text& other) {
  return likenesses_of({one, other}).overlapping_size() > 0;
}

TEST(Likeness, GroupsTheSameTextsHoweverTheyAreCut) {
  const std::vector<Text> texts{numbers(0, 50), numbers(100, 3), numbers(0, 50), numbers(100, 3),
                                numbers(0, 50)};
  const proto::Likenesses found = likenesses_of(texts, 7);
  ASSERT_EQ(found.same_size(), 2);
  EXPECT_THAT(found.same(0).files(), testing::ElementsAre("0", "2", "4"));
  EXPECT_FALSE(found.same(0).is_short());
  EXPECT_TRUE(found.same(1).is_short());
  EXPECT_EQ(found.overlapping_size(), 0);
  EXPECT_EQ(likenesses_of(texts, 1).SerializeAsString(), found.SerializeAsString());
}

TEST(Likeness, FindsAnyOneEditAndAnyExcerpt) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    const Text text = numbers(random(), 30 + random() % 2000);
    Text edited = text;
    edited[random() % text.size()] = 0;
    EXPECT_TRUE(overlap(text, edited));
    const size_t length = 8 + random() % 20;
    EXPECT_TRUE(overlap(text, numbers(text[random() % (text.size() - length)], length)));
  }
}

TEST(Likeness, IgnoresASharedOpeningAndSharedSentencesInAnotherOrder) {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    const size_t own = 2 + random() % 500;
    const Text opening = numbers(random(), 1 + random() % (2 * own));
    Text text = opening + numbers(random(), own);
    EXPECT_FALSE(overlap(text, opening + numbers(random(), own)));
    const Text before = text;
    std::ranges::shuffle(text, random);
    EXPECT_FALSE(overlap(before, text));
  }
}

TEST(Likeness, WantsMoreOfEveryOpeningThatOthersShare) {
  std::set<std::string> named;
  const proto::Likenesses found = likenesses_of(std::vector<Text>(100, {7}), 1, true);
  for (const auto& pair : found.overlapping()) named.insert({pair.part(), pair.whole()});
  EXPECT_EQ(named.size(), 100);
  EXPECT_LT(found.overlapping_size(), 1000);
}

}  // namespace
}  // namespace ramka
