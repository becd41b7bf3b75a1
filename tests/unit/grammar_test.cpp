#include <fmt/format.h>
#include <gmock/gmock.h>

#include "grammar/engine/parser.h"
#include "tests/unit/written_batch.h"

namespace ramka {
namespace {

// Gives what the stages leave of a sentence, such as "a [NP b c]": forms, with labelled items in brackets.
std::string phrases(const std::string& rules, std::string_view sentence) {
  Parser parser(compile_grammar("stage one;" + rules + "roles; fin -> verb;", "test"), /*explain=*/true);
  WrittenBatch written;
  written.add(sentence);
  const Batch& batch = written.batch();
  parser.parse(batch);
  const size_t stages = parser.grammar().stages.size();
  const Items& items = parser.items(stages);
  std::vector<std::string> texts;
  for (size_t i = 1; i + 1 < items.size; ++i) {
    std::vector<std::string_view> words;
    for (const auto& [label, fact] : parser.grammar().labels) {
      if (parser.symbol(stages, items.symbols[i]).readings.front().facts[fact]) words.emplace_back(label);
    }
    for (size_t at = items.spans[i].first; at <= items.spans[i].last; ++at)
      words.push_back(batch.vocabulary->form(batch.segments[at].form));
    texts.push_back(words.size() == 1 ? std::string(words.front())
                                      : fmt::format("[{}]", fmt::join(words, " ")));
  }
  return fmt::to_string(fmt::join(texts, " "));
}

// Gives a sentence's observations, each with its notes, and then its drops: "dać np(acc) #subject; (no
// verb)".
std::string findings(const std::string& rules, std::string_view sentence) {
  Parser parser(compile_grammar(rules, "test"));
  WrittenBatch written;
  written.add(sentence);
  const Analysis& analysis = parser.parse(written.batch());
  const Names& names = parser.names();
  std::vector<std::string> texts;
  for (const Observation& observation : analysis.observations) {
    std::string text = names.verbs[observation.verb];
    if (!observation.is_aside()) text += " " + names.frames[observation.frame];
    for (const Filler& filler : analysis.fillers_of(observation)) {
      if (filler.note) text += " " + names.slots[filler.slot];
    }
    texts.push_back(text);
  }
  for (const Drop& drop : analysis.drops) texts.push_back("(" + names.reasons[drop.reason] + ")");
  return fmt::to_string(fmt::join(texts, "; "));
}

TEST(Patterns, RepeatGreedilyOrLazily) {
  EXPECT_EQ(phrases("[X: 'a' any* 'c'];", "a c b c b"), "[X a c b c] b");
  EXPECT_EQ(phrases("[X: 'a' any*? 'c'];", "a c b c b"), "[X a c] b c b");
  EXPECT_EQ(phrases("[X: 'a'+ 'b'?];", "b a a b b a"), "b [X a a b] b [X a]");
}

TEST(Patterns, PreferTheFirstChoiceThatSucceedsAndNotTheLongest) {
  EXPECT_EQ(phrases("[X: 'a' | 'a' 'b'];", "a b"), "[X a] b");
  EXPECT_EQ(phrases("[X: 'a' 'b' 'c']; [Y: 'a']; [Z: 'a' 'b'];", "a b a b c"), "[Y a] b [X a b c]");
}

TEST(Patterns, ConsumeContextButNotLookahead) {
  EXPECT_EQ(phrases("[X: 'a'] 'a';", "a a a"), "[X a] a a");
  EXPECT_EQ(phrases("[X: 'a'] / 'a';", "a a a"), "[X a] [X a] a");
}

TEST(Patterns, MatchAnEdgeOnlyByName) {
  EXPECT_EQ(phrases("edge [X: 'a']; [Y: 'a'] / edge;", "a a a"), "[X a] a [Y a]");
  EXPECT_EQ(phrases("[X: 'a'] / any; [Y: 'a'] / !subst;", "a"), "a");
}

TEST(Patterns, TestOneReadingAtATime) {
  const std::string word = "mama/subst:pl:gen:f|mieć/fin:sg:pri";
  EXPECT_EQ(phrases("[X: 'mieć' & subst]; [Y: 'mieć' & !subst];", word), "[Y mama]");
  EXPECT_EQ(phrases("[X: {ala ola} & capital]; [Y: digits]; [Z: ign];", "Ala ola 7up x/nonsense"),
            "[X Ala] ola [Y 7up] [Z x]");
}

TEST(Stages, ReadOnlyThePhrasesOfEarlierOnes) {
  EXPECT_EQ(phrases("[X: 'a']; [Y: X 'b'];", "a b"), "[X a] b");
  EXPECT_EQ(phrases("[X: 'a']; stage two; [Y: X 'b'];", "a b"), "[Y a b]");
  EXPECT_EQ(phrases("[X: 'a']; stage two; [+Y: X 'b'];", "a b"), "[X Y a b]");
}

TEST(Stages, SkipItemsAnywhere) {
  EXPECT_EQ(phrases("[skip: 'b'+];", "b a b b c b"), "a c");
  EXPECT_EQ(phrases("[skip: any];", "a b"), "");
}

TEST(Stages, RequireAgreementInAllOrInCase) {
  const std::string sentence = "chory/adj:sg:nom:m1 nowe/adj:pl:nom.acc:m3 buty/subst:pl:nom.acc:m3";
  EXPECT_EQ(phrases("[NP: =adj* ^=subst];", sentence), "chory [NP nowe buty]");
  EXPECT_EQ(phrases("[NP: ~adj* ^~subst];", sentence), "[NP chory nowe buty]");
}

TEST(Stages, GiveAPhraseItsCaseAndName) {
  const auto slot_of = [](const std::string& rule, const std::string& words) {
    return findings("stage one;" + rule + "; roles; fin -> verb; X -> slot '{name}:{case}';",
                    "v/fin " + words);
  };
  const std::string words = "Na/prep:acc.loc dom/subst:sg:nom.acc:m3";
  EXPECT_EQ(slot_of("[X: prep ^subst]", words), "v dom:nom");
  EXPECT_EQ(slot_of("[X: @~prep ^~subst]", words), "v na:acc");
  EXPECT_EQ(slot_of("[X 'Own name': @prep subst]", words), "v Own name:acc");
  EXPECT_EQ(slot_of("[X: ~num ^subst]", "pięć/num:pl:acc:f książka/subst:pl:gen:f"), "v książka:acc");
  EXPECT_EQ(slot_of("[X: qub]", "c|a+b"), "v a_b:_");
}

const std::string roles = "roles; fin -> verb; 'a' -> slot 'A'; 'b' -> slot 'B';";

TEST(ClauseActions, GiveAFrameOfDistinctSlotsInOrder) {
  EXPECT_EQ(findings(roles, "b v/fin a b"), "v A+B");
  EXPECT_EQ(findings(roles, "v/fin x"), "v none");
  EXPECT_EQ(findings("roles; 'a' -> nothing; fin -> verb; any -> slot 'A';", "v/fin a"), "v none");
}

TEST(ClauseActions, DropAClauseForItsFirstReason) {
  const std::string rules = roles + "'x' -> drop 'ex'; 'y' -> drop 'why';";
  EXPECT_EQ(findings(rules, "a x"), "(no verb)");
  EXPECT_EQ(findings(rules, "v/fin x w/fin"), "(several verbs)");
  EXPECT_EQ(findings(rules, "v/fin y x"), "(why)");
  EXPECT_EQ(findings(rules, "x"), "");
}

TEST(ClauseActions, ShareJoinNoteAndSetAside) {
  const std::string rules = roles + "inf -> share; 'się' -> join 'się'; 'n' -> note 'N'; 'g' -> aside 'G';";
  EXPECT_EQ(findings(rules, "w/inf v/fin a"), "w A; v A");
  EXPECT_EQ(findings(rules, "się v/fin się"), "v się none");
  EXPECT_EQ(findings(rules, "n v/fin a"), "v A #N");
  EXPECT_EQ(findings(rules, "n v/fin a g"), "v #G A #G");
}

TEST(ClauseActions, SeeTheMarksAtTheEndUnlessTheyActAtOnce) {
  const std::string rules =
      roles +
      "'m' -> mark M; 'n' -> mark N; 'c' -> slot 'C' if M & !N, slot 'D' unless M & !N; ',' -> break if M;";
  EXPECT_EQ(findings(rules, "c v/fin m"), "v C");
  EXPECT_EQ(findings(rules, "c v/fin m n"), "v D");
  EXPECT_EQ(findings(rules, "v/fin , a m"), "v A");
  EXPECT_EQ(findings(rules, "m v/fin , a"), "v none; (no verb)");
}

TEST(ClauseActions, BreakAndKeepOnlyTheMarksNamed) {
  const std::string rules =
      roles + "'m' -> mark M N; 'c' -> slot 'M' if M, slot 'N' if N; ',' -> break keep N;";
  EXPECT_EQ(findings(rules, "m v/fin c , w/fin c"), "v M+N; w N");
}

TEST(ClauseActions, NestClausesWithMarksOfTheirOwn) {
  const std::string rules = roles + "'(' -> open; ')' -> close; 'm' -> mark M; 'c' -> slot 'C' if M;";
  EXPECT_EQ(findings(rules, "m a ( w/fin b c ) v/fin c"), "w B; v A+C");
  EXPECT_EQ(findings(rules, "v/fin ( w/fin ( u/fin a"), "u A; w none; v none");
  EXPECT_EQ(findings(rules, "v/fin ) a"), "v A");
}

TEST(ClauseActions, DescribeEachFiller) {
  Parser parser(compile_grammar(
      "class person = m1; class noun = subst; roles; ppas -> verb, slot 'b', slot 'd'; any -> slot '{name}';",
      "test"));
  WrittenBatch written;
  written.add("a/subst:m1 v/ppas:sg c/subst:f B/subst:f");
  std::vector<std::tuple<std::string, Position, HeadClassId, bool>> fillers;
  for (const Filler& filler : parser.parse(written.batch()).fillers)
    fillers.emplace_back(parser.names().slots[filler.slot], Position{filler.position}, filler.head_class,
                         filler.implied);
  using testing::FieldsAre;
  EXPECT_THAT(fillers, testing::ElementsAre(FieldsAre("a", Position::before, head_class_at(0), false),
                                            FieldsAre("b", Position::later, head_class_at(1), false),
                                            FieldsAre("d", Position::before, HeadClassId::none, true),
                                            FieldsAre("c", Position::next, head_class_at(1), false)));
}

TEST(Trees, GiveEachHeadItsChildrenAndTheirs) {
  const std::string rules =
      "trees <VERB>; stage one; [PP: Child & <obl> @Grandchild & <case>];"
      "roles; Head -> verb; PP -> slot '{name} {fixed}'; Child & <xcomp> -> slot 'infp';";
  EXPECT_EQ(
      findings(rules, "try>0>root>VERB go>1>xcomp>VERB out>5>case>ADP of>3>fixed>ADP town>2>obl:arg>NOUN"),
      "try infp; go out of");
}

TEST(Parser, FindsALemmaAmongAnyNumberOfReadings) {
  std::string word;
  for (int i = 0; i < 70'000; ++i) word += fmt::format("a{}|", i);
  EXPECT_EQ(findings("roles; fin -> verb, slot '{name}';", word + "z/fin"), "z z");
}

TEST(Parser, RefusesWhatItsPackedIdsCouldNotHold) {
  const Grammar grammar = compile_grammar(roles, "test");
  EXPECT_THROW(Parser(grammar, false, {.weight = CacheLimits().weight + 1}), Error);

  Parser parser(grammar);
  WrittenBatch written;
  for (size_t i = 0; i < Items::most_segments; ++i) written.add("v/fin");
  EXPECT_EQ(parser.parse(written.batch()).observations.back().sentence, Items::most_segments - 1);
  written.add("v/fin");
  EXPECT_THROW(parser.parse(written.batch()), Error);
}

}  // namespace
}  // namespace ramka
