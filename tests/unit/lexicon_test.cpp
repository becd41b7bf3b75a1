#include <gmock/gmock.h>

#include <cmath>
#include <fstream>
#include <sstream>

#include "lexicon/evaluation/evaluation.h"
#include "runtime/errors/error.h"

namespace ramka {
namespace {

using testing::ElementsAre;
constexpr double infinity = std::numeric_limits<double>::infinity();

// In the order of the reference's columns.
constexpr std::array statistics{Filter::bmp, Filter::mle,   Filter::lr,
                                Filter::t,   Filter::ratio, Filter::difference};

void expect_scores(const Hypothesis& h, double miscue,
                   const std::array<double, statistics.size()>& expected) {
  for (size_t i = 0; i < statistics.size(); ++i) {
    const double score = score_of(statistics.at(i), h, miscue);
    const double exact = expected.at(i);
    EXPECT_TRUE(std::isinf(exact) ? score == exact : std::abs(score - exact) <= 1e-9 * std::abs(exact))
        << fmt::format("{} of {} in {} is {}, not {}", info(statistics.at(i)).name, h.k, h.n, score, exact);
  }
}

TEST(Statistics, AScoreThatIsRoundIsExact) {
  EXPECT_EQ(binomial_miscue({.k = 1, .n = 1}, 0.01), 2);
  EXPECT_EQ(binomial_miscue({.k = 3, .n = 3}, 0.001), 9);
}

TEST(Statistics, MatchTheReferenceAtCorpusScale) {
  std::ifstream reference("../shared/data/statistics-reference.tsv");
  std::string line;
  if (!std::getline(reference, line)) GTEST_SKIP() << "../shared/data is absent";
  int rows = 0;
  for (; std::getline(reference, line); ++rows) {
    std::istringstream fields(line);
    Hypothesis h;
    double miscue = 0;
    fields >> h.k >> h.n >> h.f >> h.total >> miscue;
    std::array<double, statistics.size()> expected{};
    for (std::string text; double& score : expected) {
      fields >> text;
      score = std::stod(text);  // unlike a stream, it reads "inf"
    }
    expect_scores(h, miscue, expected);
  }
  EXPECT_GT(rows, 0);
}

TEST(Statistics, MatchAWorkedExample) {
  // The table is 3 1 / 1 3, and 2 is expected in each cell. Five of 16 sequences of coins have three heads or
  // more.
  const double g2 = 2 * (6 * std::log(1.5) + 2 * std::log(0.5));
  const double t = 0.5 / std::sqrt(2 * 0.75 * 0.25 / 4);
  expect_scores({.k = 3, .n = 4, .f = 4, .total = 8}, 0.5, {-std::log10(5.0 / 16), 0.75, g2, t, 3, 0.5});
  expect_scores({.k = 1, .n = 4, .f = 4, .total = 8}, 0.5,
                {-std::log10(15.0 / 16), 0.25, -g2, -t, 1.0 / 3, -0.5});
}

TEST(Statistics, TakeNothingOverNothingAsZero) {
  expect_scores({}, 0.1, {0, 0, 0, 0, 0, 0});
  // With a single verb, the other verbs' rate is 0.
  expect_scores({.k = 2, .n = 2, .f = 2, .total = 2}, 0.1, {2, 1, 0, infinity, infinity, 1});
  // Every clause of every verb has the frame.
  expect_scores({.k = 2, .n = 2, .f = 5, .total = 5}, 0.1, {2, 1, 0, 0, 1, 0});
}

TEST(Statistics, AreNeverNan) {
  for (uint64_t cells = 0; cells < 256; ++cells) {
    const uint64_t k = cells & 3U;
    const uint64_t n = k + (cells >> 2U & 3U);
    const uint64_t f = k + (cells >> 4U & 3U);
    for (const Filter filter : statistics)
      EXPECT_FALSE(std::isnan(score_of(filter, {k, n, f, n + f - k + (cells >> 6U)}, 0.01))) << cells;
  }
}

TEST(Statistics, KeepBinomialTailsThatUnderflowADouble) {
  for (const uint64_t n : {100, 140, 141, 142, 160, 1'000'000}) {
    const auto trials = static_cast<double>(n);
    EXPECT_NEAR(binomial_miscue({.k = n, .n = n}, 0.01), 2 * trials, 1e-6);
    // P(X >= n - 1) = p^(n - 1) (n (1 - p) + p)
    EXPECT_NEAR(binomial_miscue({.k = n - 1, .n = n}, 0.01),
                2 * (trials - 1) - std::log10(trials * 0.99 + 0.01), 1e-6);
  }
  // P(X >= 1) = 1 - 2^-100, which rounds to 1.
  EXPECT_NEAR(binomial_miscue({.k = 1, .n = 100}, 0.5) * 0x1p100, 1 / std::log(10), 1e-9);
}

TEST(Statistics, GiveTheSignificanceOfChiSquared) {
  EXPECT_NEAR(p_value(3.841), 0.05, 1e-4);
  EXPECT_NEAR(p_value(-6.635), 0.01, 1e-4);
}

TEST(Statistics, GiveTiedValuesTheirMeanRank) {
  const std::array<double, 4> rising{1, 10, 100, 1000};
  // The ranks 1, 2.5, 2.5, 4 against 1, 2, 3, 4.
  EXPECT_NEAR(rank_correlation(std::array<double, 4>{0, 5, 5, 6}, rising), 4.5 / std::sqrt(4.5 * 5), 1e-12);
  EXPECT_EQ(rank_correlation(std::array<double, 4>{7, 7, 7, 7}, rising), 0);
}

using Clauses = std::map<std::string, std::map<std::string, uint64_t>>;

Counts counts_of(const Clauses& clauses) {
  proto::Answer answer;
  for (const auto& [verb, frames] : clauses) {
    proto::VerbCounts& counts = *answer.add_counts();
    counts.set_verb(verb);
    for (const auto& [frame, k] : frames) add_row(*counts.mutable_frames(), frame, k);
    merge(*answer.mutable_frame_totals(), counts.frames());
  }
  answer.mutable_status()->mutable_totals()->set_observations(sum_of(answer.frame_totals()));
  return Counts(std::move(answer));
}

std::array<uint64_t, 3> tp_fp_fn(const Confusion& confusion) {
  return {confusion.true_positives, confusion.false_positives, confusion.false_negatives};
}

// Of these 2000 clauses, 20 just put a frame into the high band, and 2 into the medium one.
class Measure : public testing::Test {
 protected:
  MarkedVerb marked(Inventory inventory) const {
    return Marker(counts_, gold_, inventory).mark(Scorer(counts_, Filter::none, 0).entry(counts_.verbs()[0]));
  }

 private:
  Counts counts_ = counts_of({{"dać",
                               {{"none", 50},
                                {"np(acc)", 20},
                                {"infp+np(dat)", 19},
                                {"np(dat)", 1},
                                {"np(gen)", 2},
                                {"np(inst)", 1}}},
                              {"spać", {{"none", 1907}}}});
  Gold gold_{.verbs = {{"dać", {"none", "np(acc)", "np(dat)", "np(inst)", "prepnp(o,loc)", "infp"}}}};
};

TEST_F(Measure, ScoresOnlyTheSlotsOfTheInventory) {
  EXPECT_THAT(tp_fp_fn(marked(Inventory::nominal).confusion(Band::all, 2)), ElementsAre(2, 1, 2));
  EXPECT_THAT(tp_fp_fn(marked(Inventory::all).confusion(Band::all, 2)), ElementsAre(1, 2, 4));
}

TEST_F(Measure, CountsGoldFramesOnlyInTheirBand) {
  const MarkedVerb verb = marked(Inventory::nominal);
  EXPECT_THAT(tp_fp_fn(verb.confusion(Band::high, 2)), ElementsAre(2, 0, 0));
  EXPECT_THAT(tp_fp_fn(verb.confusion(Band::medium, 2)), ElementsAre(0, 1, 0));
  EXPECT_THAT(tp_fp_fn(verb.confusion(Band::low, 2)), ElementsAre(0, 0, 1));
}

TEST_F(Measure, SweepsEachDistinctScoreOnce) {
  const MarkedVerb verb = marked(Inventory::all);
  std::vector<double> cutoffs;
  for (const OperatingPoint& point : sweep({&verb, 1}, Band::all)) {
    cutoffs.push_back(point.cutoff);
    EXPECT_EQ(tp_fp_fn(point.confusion), tp_fp_fn(verb.confusion(Band::all, point.cutoff)));
  }
  EXPECT_THAT(cutoffs, ElementsAre(20, 19, 2, 1));
}

TEST(Confusion, IsInPerCent) {
  const Confusion confusion{.true_positives = 3, .false_positives = 1, .false_negatives = 9};
  EXPECT_THAT((std::array{confusion.precision(), confusion.recall(), confusion.f()}),
              ElementsAre(75, 25, 37.5));
  EXPECT_EQ(Confusion().f(), 0);
}

// Each verb takes an accusative in 30% of its clauses, and has an instrumental adjunct in 10%.
struct Language {
  explicit Language(int verbs) {
    for (int i = 0; i < verbs; ++i) {
      const std::string verb = fmt::format("v{}", i);
      clauses[verb] = {{"none", 60}, {"np(acc)", 30}, {"np(inst)", 10}};
      gold.verbs[verb] = {"np(acc)"};
    }
  }
  [[nodiscard]] Evaluation evaluated(const Protocol& protocol) const {
    return evaluate(counts_of(clauses), gold, protocol);
  }

  Clauses clauses;
  Gold gold;
};

TEST(Evaluation, TunesOnAHundredVerbsAndTestsOnAHundredOthers) {
  const Evaluation evaluation = Language(250).evaluated({.filters = {Filter::mle, Filter::none}});
  EXPECT_EQ(evaluation.training_verbs, 100);
  EXPECT_EQ(evaluation.least_uses, std::nullopt);
  EXPECT_DOUBLE_EQ(evaluation.results[0].cutoff, 0.3);
  EXPECT_THAT(tp_fp_fn(evaluation.results[0].confusion), ElementsAre(100, 0, 0));
  EXPECT_THAT(tp_fp_fn(evaluation.results[1].confusion), ElementsAre(100, 100, 0));
}

TEST(Evaluation, TestsEveryVerbOnceOverFolds) {
  const Evaluation evaluation = Language(47).evaluated({.filters = {Filter::mle}, .folds = 5});
  EXPECT_THAT(tp_fp_fn(evaluation.results[0].confusion), ElementsAre(47, 0, 0));
}

TEST(Evaluation, ShowsAFilterNeitherTheTestVerbNorItsTwin) {
  // Only these twins take the accusative so rarely: a cutoff that was tuned on either would accept the
  // other's.
  Language language(10);
  for (const auto* verb : {"bać", "bać się"}) {
    language.clauses[verb] = {{"none", 90}, {"np(acc)", 11}};
    language.gold.verbs[verb] = {"np(acc)"};
  }
  const Evaluation evaluation = language.evaluated({.filters = {Filter::mle}, .folds = 11});
  EXPECT_THAT(tp_fp_fn(evaluation.results[0].confusion), ElementsAre(10, 0, 2));
}

TEST(Evaluation, NeedsVerbsToTuneOnAndOthersToTestOn) {
  EXPECT_THROW(static_cast<void>(Language(1).evaluated({.filters = {Filter::mle}})), Error);
}

TEST(Filter, KorhonensMiscueIsTheFramesShareAmongVerbsThatLackIt) {
  const Counts counts = counts_of({{"dać", {{"np(acc)", 2}}}, {"spać", {{"none", 8}}}});
  const Gold gold{.verbs = {{"mieć", {"np(acc)"}}, {"iść", {"none"}}}};
  const Scorer scorer(counts, gold, {"mieć", "iść"}, Inventory::nominal);
  // The miscue probability is 2/10 times 1/2, and both clauses would have to be miscues.
  EXPECT_NEAR(scorer.score(counts.verbs()[0], counts.verbs()[0].frames[0]), 2, 1e-12);
}

}  // namespace
}  // namespace ramka
