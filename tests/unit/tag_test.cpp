#include "corpus/tags/tag.h"

#include <gtest/gtest.h>

#include <array>
#include <vector>

namespace ramka {
namespace {

TEST(PolishTag, IsTheSameInEveryTagset) {
  for (const auto& [one, other] : {std::pair{"qub", "part"},
                                   {"conj", "comp"},
                                   {"burk", "frag"},
                                   {"num:pl:nom:m1:rec", "numcol:pl:nom:m1:rec"},
                                   {"adj:sg:nom:f:comp", "adj:sg:nom:f:com"},
                                   {"subst:sg:acc:n", "subst:sg:acc:n2"},
                                   {"subst:pl:gen:m1", "subst:pl:gen:p1"},
                                   {"fin:sg:ter:perf", " FIN:SG:TER:PERF\r"},
                                   {"adj:sg:nom:f:pos", "adj:sg:nom:f:pos:_"}}) {
    EXPECT_TRUE(polish_tag(one).any()) << one;
    EXPECT_EQ(polish_tag(one), polish_tag(other)) << other;
  }
}

TEST(PolishTag, HasEveryDottedAlternative) {
  EXPECT_EQ(polish_tag("subst:sg:nom.acc:m3"), polish_tag("subst:sg:nom:m3") | polish_tag("subst:sg:acc:m3"));
}

TEST(PolishTag, IsEmptyForAnotherTagset) {
  for (const auto* text : {"", ":", "NN", "ADJ", "NOUN", "Ncfsa", "k1gFnSc4", "subst", "sg:nom", "subst:x",
                           "subst:adj", "\xFF"}) {
    EXPECT_TRUE(polish_tag(text).none()) << text;
  }
}

TEST(UniversalTag, HasTheFeaturesOfThePolishTag) {
  const std::vector<std::array<const char*, 4>> words{
      {"dom", "NOUN", "Animacy=Inan|Case=Ins|Gender=Masc|Number=Sing", "subst:sg:inst:m3"},
      {"pan", "NOUN", "Case=Dat|Gender=Masc|Number=Plur|SubGender=Masc1", "subst:pl:dat:m1"},
      {"nowy", "ADJ", "Case=Acc,Nom|Gender=Masc|Number=Sing", "adj:sg:nom.acc:m1.m2.m3"},
      {"czytanie", "NOUN", "Case=Gen|Gender=Neut|Number=Sing|VerbForm=Vnoun", "ger:sg:gen:n"},
      {"czytać", "ADJ", "Case=Nom|Gender=Fem|Number=Sing|VerbForm=Part|Voice=Pass", "ppas:sg:nom:f"},
      {"czytać", "VERB", "Gender=Fem|Number=Sing|Tense=Past|VerbForm=Fin", "praet:sg:f"},
      {"czytać", "VERB", "Aspect=Imp|Number=Sing|Person=3|Tense=Pres", "fin:sg:ter:imperf"},
      {"czytać", "VERB", "Person=0|Tense=Past", "imps"},
      {"czytać", "VERB", "Mood=Imp|Number=Plur|Person=2", "impt:pl:sec"},
      {"czytać", "VERB", "Tense=Pres|VerbForm=Conv", "pcon"},
      {"być", "AUX", "Number=Sing|Person=1|Tense=Fut", "bedzie:sg:pri"},
      {"być", "AUX", "Number=Sing|Person=1|Variant=Short", "aglt:sg:pri"},
      {"być", "AUX", "_", "qub"},
      {"trzeba", "VERB", "VerbType=Quasi", "pred"},
      {"się", "PRON", "PronType=Prs|Reflex=Yes", "qub"},
      {"siebie", "PRON", "Case=Dat|PronType=Prs|Reflex=Yes", "siebie:dat"},
      {"on", "PRON", "Case=Gen|Person=3|PrepCase=Npr|Variant=Short", "ppron3:gen:ter:nakc:npraep"},
      {"kilka", "DET", "Case=Acc|Number=Plur|PronType=Ind", "num:pl:acc"},
      {"ten", "DET", "Case=Acc|Number=Plur|PronType=Dem", "adj:pl:acc"},
      {"na", "ADP", "AdpType=Prep", "prep:loc.acc"},
      {"na", "ADP", "Case=Loc", "prep:loc"},
      {"że", "SCONJ", "_", "comp"}};
  for (const auto& [lemma, upos, feats, polish] : words) {
    ASSERT_TRUE(polish_tag(polish).any()) << polish;
    EXPECT_EQ(universal_tag(upos, feats, lemma), polish_tag(polish)) << lemma << ' ' << feats;
  }
}

TEST(UniversalTag, KeepsTheCasesOfOtherLanguagesApartFromPolishValues) {
  const Tag comitative = universal_tag("NOUN", "Case=Com", "talo");
  EXPECT_TRUE(has_feature(comitative, "comit"));
  EXPECT_FALSE(has_feature(comitative, "com"));
  EXPECT_TRUE(has_feature(universal_tag("NOUN", "Case=Par", "talo"), "par"));
}

TEST(UniversalTag, IsEmptyForAnotherTagset) {
  for (const auto* upos : {"", "_", "NN", "noun"}) EXPECT_TRUE(universal_tag(upos, "Case=Acc", "dom").none());
}

}  // namespace
}  // namespace ramka
