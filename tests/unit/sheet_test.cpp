#include <gtest/gtest.h>

#include <limits>

#include "query/output/sheet_formats.h"

namespace ramka {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

std::string written(SheetFormat format, const std::vector<std::vector<Cell>>& rows) {
  std::string text;
  const auto sheet = open_sheet(format, [&](std::string_view part) { text += part; });
  sheet->begin({"verb", "k"});
  for (const auto& row : rows) sheet->add(row);
  sheet->finish();
  return text;
}

TEST(Sheet, ATableAlignsLettersAndNotBytes) {
  EXPECT_EQ(written(SheetFormat::table, {{"żąć", uint64_t{12345}}, {"bać się", 0.123456}, {"dać", {}}}),
            "verb          k\n"
            "żąć      12,345\n"
            "bać się   0.123\n"
            "dać\n");
}

TEST(Sheet, TsvKeepsEveryDigitAndOneRowToALine) {
  EXPECT_EQ(written(SheetFormat::tsv, {{"a\tb\nc", 0.123456}, {"d", Rounded{2.0 / 3}}}),
            "verb\tk\na b c\t0.123456\nd\t0.67\n");
}

TEST(Sheet, CsvQuotesSeparatorsAndDisarmsFormulas) {
  EXPECT_EQ(written(SheetFormat::csv, {{"a,\"b\"", -1.5}, {"a;b", -infinity}, {"=1", "\t@x"}, {"a-b", "-"}}),
            "\uFEFFverb,k\r\n"
            "\"a,\"\"b\"\"\",-1.5\r\n"
            "\"a;b\",'-inf\r\n"
            "'=1,' @x\r\n"
            "a-b,'-\r\n");
}

TEST(Sheet, JsonIsValidWhateverTheCells) {
  EXPECT_EQ(written(SheetFormat::json, {}), "[\n]\n");
  EXPECT_EQ(written(SheetFormat::json, {{"\"ż\\\xFF", infinity}, {{}, uint64_t{7}}}),
            "[\n{\"verb\":\"\\\"ż\\\\\uFFFD\",\"k\":\"inf\"},\n{\"verb\":null,\"k\":7}\n]\n");
}

TEST(Sheet, LongOutputIsWrittenAsItComes) {
  size_t bytes = 0;
  const auto sheet = open_sheet(SheetFormat::tsv, [&](std::string_view part) { bytes += part.size(); });
  sheet->begin({"verb"});
  for (int row = 0; row < 100'000; ++row) sheet->add({"verb"});
  EXPECT_GT(bytes, 400'000);
  sheet->finish();
  EXPECT_EQ(bytes, 500'005);
}

}  // namespace
}  // namespace ramka
