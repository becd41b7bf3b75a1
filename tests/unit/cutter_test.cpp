#include <gmock/gmock.h>

#include <random>

#include "corpus/reading/recogniser.h"
#include "input/bytes/file.h"
#include "tests/unit/transcript.h"

namespace ramka {
namespace {

proto::Layout layout_of(std::string_view text) {
  MemoryStream stored(text);
  UnpackedStream stream(stored);
  std::string head;
  return Recogniser({}, false).recognise(stream, head, true).layout;
}

// Bytes lost, doubled, moved or replaced, or the end cut off.
void damage(std::string& text, std::mt19937& random) {
  static const std::vector<std::string> splinters{"<",    ">",  "</", "<!--", "-->", "<?",  "<![CDATA[", "\"",
                                                  "\n\n", "\t", "\r", "\xFF", "&e;", "1\t", {'\0'}};
  const auto place = [&] { return random() % (text.size() + 1); };
  const size_t at = place();
  const size_t length = random() % 60;
  switch (random() % 8) {
    case 0: text.resize(at); break;
    case 1:
    case 2: text.erase(at, length); break;
    case 3:
    case 4: text.insert(at, text.substr(place(), length)); break;
    default: text.insert(at, splinters[random() % splinters.size()]);
  }
}

class Cutting : public testing::TestWithParam<const char*> {
 protected:
  const std::string sample_ = read_file(std::string("tests/fuzz/seeds/") + GetParam());
  const proto::Layout layout_ = layout_of(sample_);
};

TEST_P(Cutting, ChangesNothingInACleanText) {
  const std::string whole = read_whole(sample_, layout_, false);
  ASSERT_THAT(whole, testing::HasSubstr("/"));
  for (size_t size = 1; size <= sample_.size(); ++size)
    ASSERT_EQ(read_in_pieces(sample_, layout_, false, [&] { return size; }), whole) << size;
}

TEST_P(Cutting, ChangesNothingInADamagedText) {
  std::mt19937 random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string text = sample_;
    for (int count = 0; count <= round % 6; ++count) damage(text, random);
    const bool trees = (layout_.format() == "conllu" || layout_.format() == "tei") && random() % 2 == 0;
    ASSERT_EQ(read_in_pieces(text, layout_, trees, [&] { return 1 + random() % 200; }),
              read_whole(text, layout_, trees))
        << text;
  }
}

INSTANTIATE_TEST_SUITE_P(Formats, Cutting,
                         testing::Values("lines/vertical.txt", "lines/conllu.txt", "xml/xces.xml",
                                         "xml/ccl.xml", "xml/nkjp.xml", "xml/tei.xml", "lines/dag.txt",
                                         "lines/plain.txt", "lines/conllup.txt", "lines/treetagger.txt",
                                         "lines/parlamint.txt", "xml/spejd.xml", "xml/tei-trees.xml"));

TEST(Cutter, ChangesNothingAfterAStrayHeaderOrBeforeAFinalComment) {
  for (const std::string text :
       {"<TEI><p><w msd='conj'>i</w><teiHeader></p><p>Not tagged.</p></teiHeader></TEI>",
        "<chunk><tok><orth>i</orth><lex><ctag>conj</ctag></lex></tok></chunk><!-- one --><!-- two -->"}) {
    const proto::Layout layout = layout_of(text);
    for (size_t size = 1; size <= text.size(); ++size)
      ASSERT_EQ(read_in_pieces(text, layout, false, [&] { return size; }), read_whole(text, layout, false));
  }
}

TEST(Cutter, CutsAnEndlessSentenceAtTheLimitHoweverItIsAsked) {
  const std::vector<std::array<std::string, 3>> shapes{
      {"<s>\n", "i\ti\tconj\n", "</s>\n"},
      {"", "i\ti\tconj\n", ""},
      {"", "{}\ti\ti\tCCONJ\tconj\t_\t_\t_\t_\t_\n", ""},
      {"<cesAna><chunk>", "<tok><orth>i</orth><lex><ctag>conj</ctag></lex></tok>", "</chunk></cesAna>"},
      {"<TEI><p><s>", "<w msd='conj'>i</w>", "</s></p></TEI>"}};
  for (const auto& [start, segment, end] : shapes) {
    std::string text = start;
    for (size_t id = 1; id <= 2 * sentence_limit + 5; ++id) text += fmt::format(fmt::runtime(segment), id);
    text += end;
    const proto::Layout layout = layout_of(text);
    const std::string whole = read_whole(text, layout, false);
    EXPECT_EQ(std::ranges::count(whole, '\n'), 3) << segment;
    for (const size_t size : {1, 5'000, 100'000, 300'000})
      EXPECT_TRUE(read_in_pieces(text, layout, false, [&] { return size; }) == whole) << segment << size;
  }
}

}  // namespace
}  // namespace ramka
