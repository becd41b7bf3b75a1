// Any bytes as a corpus file: recognising and reading them is safe, and cutting them changes nothing.

#include "corpus/reading/recogniser.h"
#include "tests/unit/transcript.h"

using namespace ramka;

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  const std::string_view text(data, size);
  MemoryStream stored(text);
  UnpackedStream stream(stored);
  std::string head;
  proto::Layout layout;
  try {
    layout = Recogniser({}, false).recognise(stream, head, true).layout;
  } catch (const Corrupt&) {
    return 0;
  }
  if (layout.format().empty()) return 0;

  std::minstd_rand random(size);
  const bool trees = (layout.format().starts_with("conllu") || layout.format() == "tei") && size % 2 == 0;
  const std::string whole = read_whole(text, layout, trees);
  const std::string cut = read_in_pieces(text, layout, trees, [&] { return 1 + random() % 100; });
  if (whole == cut) return 0;
  fmt::print(stderr, "Whole:\n{}\nCut:\n{}\n", whole, cut);
  std::abort();
}
