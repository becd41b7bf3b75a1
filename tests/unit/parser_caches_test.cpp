#include <gmock/gmock.h>

#include "grammar/engine/parser.h"
#include "grammar/engine/word_symbols.h"
#include "tally/sums/evidence.h"
#include "tests/unit/naive_parser.h"
#include "tests/unit/random_grammar.h"
#include "tests/unit/written_batch.h"
#include "worker/counting/sampler.h"

namespace ramka {
namespace {

// Parses a batch, and describes the results as the naive parser does.
naive::Findings findings_of(Parser& parser, const Batch& batch) {
  const Analysis& analysis = parser.parse(batch);
  const Names& names = parser.names();
  naive::Findings findings;
  const Items& items = parser.items(parser.grammar().stages.size());
  for (size_t i = 0; i < items.size; ++i) {
    const Span span = items.spans[i];
    if (items.symbols[i] != SymbolId::edge)
      findings.items.push_back(fmt::format("{} {} {}", span.head, span.first, span.last));
  }
  for (const Observation& seen : analysis.observations) {
    for (const Filler& filler : analysis.fillers_of(seen)) {
      const auto lemma = lemma_by_rank(*batch.vocabulary, batch.segments[filler.span.head].set, filler.lemma);
      findings.observations.push_back(
          fmt::format("  {} {} {} {} {} {} {}", names.slots[filler.slot], filler.span.first, filler.span.last,
                      lemma, number_of(filler.position), number_of(filler.head_class), filler.implied));
    }
    findings.observations.push_back(fmt::format("{} {} {} {}", seen.sentence, names.verbs[seen.verb],
                                                seen.is_aside() ? "aside" : names.frames[seen.frame],
                                                seen.span.head));
  }
  for (const Drop& drop : analysis.drops)
    findings.drops.push_back(
        fmt::format("{} {} {} {}", drop.sentence, names.reasons[drop.reason], drop.first, drop.last));
  return findings;
}

// Gives the lemmas that a grammar mentions and that a WrittenBatch can spell.
std::vector<std::string> listed_lemmas(const Grammar& grammar) {
  std::vector<std::string> lemmas;
  for (const auto& [lemma, lists] : grammar.lemmas) {
    if (lemma.find_first_of(" /|>") == std::string::npos) lemmas.push_back(lemma);
  }
  std::ranges::sort(lemmas);
  return lemmas;
}

// A parser has two kinds of cache: some are forgotten when they grow too heavy, and some also when the
// vocabulary changes. So the vocabulary changes every few batches, and its ids then stand for other words,
// while three parsers reach their limit before every batch, now and then, and never.
class ParserCaches : public testing::Test {
 protected:
  static constexpr size_t batches_per_vocabulary = 3;

  void compare_with_naive_parser(const Grammar& grammar, RandomGrammar& random, size_t vocabularies) {
    constexpr size_t weight_per_stage = 1500;  // a few batches bring this much
    Parser always(grammar, false, {.weight = 0, .lemma_ranks = 0});
    Parser sometimes(grammar, true, {.weight = weight_per_stage * grammar.stages.size(), .lemma_ranks = 1});
    Parser never(grammar);
    const size_t batches = vocabularies * batches_per_vocabulary;
    std::optional<WrittenBatch> written;
    for (size_t number = 0; number < batches; ++number) {
      if (number % batches_per_vocabulary == 0) {
        written.emplace();
        random.renew_words(listed_lemmas(grammar));
      }
      written->clear();
      // Some batches have fewer sentences than an automaton has lanes, and some have more.
      for (size_t i = 0; i <= number * 7 % 20; ++i)
        written->add(random.sentence(grammar.tree_heads.has_value()));
      const naive::Findings expected = naive::parse(grammar, written->batch());
      for (Parser* parser : {&always, &sometimes, &never}) {
        const naive::Findings found = findings_of(*parser, written->batch());
        ASSERT_EQ(found.items, expected.items) << "batch " << number;
        ASSERT_EQ(found.observations, expected.observations) << "batch " << number;
        ASSERT_EQ(found.drops, expected.drops) << "batch " << number;
      }
      lines_compared += expected.observations.size();
    }
    EXPECT_EQ(always.resets(), batches - 1);
    EXPECT_LT(sometimes.resets(), batches - 1);
    EXPECT_EQ(never.resets(), 0);
    occasional_resets += sometimes.resets();
  }

  size_t lines_compared = 0;
  size_t occasional_resets = 0;
};

TEST_F(ParserCaches, ChangeNothingWithRandomRules) {
  for (unsigned seed = 0; seed < 150 && !HasFailure(); ++seed) {
    RandomGrammar random(seed);
    const std::string rules = random.rule_file(/*trees=*/seed % 4 == 0);
    SCOPED_TRACE(fmt::format("seed {}:\n{}", seed, rules));
    compare_with_naive_parser(compile_grammar(rules, "random"), random, 3);
  }
  EXPECT_GT(lines_compared, 5000);
  EXPECT_GT(occasional_resets, 100);
}

TEST_F(ParserCaches, ChangeNothingWithTheBuiltInGrammars) {
  for (const std::string name : {"paper", "polish", "ud"}) {
    SCOPED_TRACE(name);
    RandomGrammar random(1);
    compare_with_naive_parser(compile_grammar(*built_in_grammar(name), name), random, 50);
    EXPECT_GT(std::exchange(lines_compared, 0), 500);
    EXPECT_GT(std::exchange(occasional_resets, 0), 20);
  }
}

TEST(Sampler, GivesTheSameEvidenceHoweverOftenItForgets) {
  struct Run {
    Sampler sampler;
    std::map<std::string, proto::Evidence> evidence;  // by verb, merged as in a store
    size_t bytes_sent = 0;
  };
  Run remembering;
  Run forgetting{Sampler(0)};
  Parser parser(compile_grammar(*built_in_grammar("paper"), "paper"));
  RandomGrammar random(1);
  random.renew_words(listed_lemmas(parser.grammar()));
  WrittenBatch written;
  for (int number = 0; number < 40; ++number) {
    written.clear();
    for (int i = 0; i < 200; ++i) written.add(random.sentence(/*tree=*/false));
    const Analysis& analysis = parser.parse(written.batch());
    for (Run* run : {&remembering, &forgetting}) {
      run->sampler.add(written.batch(), analysis, parser.names(), fmt::format("{:16}", number));
      proto::Tally tally;
      run->sampler.hand_over(parser.names(), tally);
      run->bytes_sent += tally.ByteSizeLong();
      for (const proto::Tally::Samples& samples : tally.samples()) {
        proto::Evidence evidence;
        ASSERT_TRUE(evidence.ParseFromString(samples.evidence()));
        merge(run->evidence[samples.verb()], std::move(evidence));
      }
    }
  }
  EXPECT_GT(forgetting.bytes_sent, remembering.bytes_sent);
  ASSERT_EQ(forgetting.evidence.size(), remembering.evidence.size());
  for (const auto& [verb, evidence] : remembering.evidence)
    EXPECT_EQ(forgetting.evidence[verb].SerializeAsString(), evidence.SerializeAsString()) << verb;
}

}  // namespace
}  // namespace ramka
