// The input is a list of injuries to a small binary corpus, which must then be read or refused with an Error.

#include <fuzzer/FuzzedDataProvider.h>
#include <unistd.h>

#include <fstream>
#include <map>

#include "corpus/formats/poliqarp/poliqarp_cutter.h"
#include "tests/unit/transcript.h"

using namespace ramka;
namespace fs = std::filesystem;

namespace {

using Files = std::map<std::string, std::string>;

std::string packed(const std::vector<uint32_t>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * 4};
}

void add_dictionary(Files& files, const std::string& name, const std::vector<std::string>& items,
                    bool strings = true) {
  std::string& image = files[name + ".image"];
  for (std::string item : items) {
    if (strings) item += '\0';
    files[name + ".offset"] += packed({static_cast<uint32_t>(image.size() + 4)});
    image += packed({static_cast<uint32_t>(item.size())}) + item;
  }
}

Files sound_corpus(bool wide) {
  Files files{{"chunk.image", packed({0, 5, 0, 1, 5, 12, 1, 2})},
              {"subchunk.item.s", packed({0, 3, 3, 5})},
              {"meta.image", packed({0, 0, 0, 1, 0, 1})}};
  add_dictionary(files, "meta-value", {"first", "second"});
  add_dictionary(files, "orth", {"Śpi", "prof", "."});
  add_dictionary(files, "base1", {"spać", "profesor", "."});
  add_dictionary(files, "tag", {"fin:sg:ter:imperf", "brev:pun", "interp"});
  std::vector<std::string> sets;
  for (uint32_t id = 0; id < 3; ++id) sets.push_back(wide ? packed({id, id}) : packed({id | id << 20U}));
  add_dictionary(files, "interp1", sets, false);
  for (const uint32_t id : {0, 1, 2, 0, 2, 1, 2, 0, 2, 2, 0, 1})
    files["corpus.image"] += wide ? packed({id << 1U | 1U, id, 0}) : packed({id << 22U | id << 1U | 1U, 0});
  return files;
}

void injure(Files& files, FuzzedDataProvider& input) {
  std::string& bytes =
      std::next(files.begin(), input.ConsumeIntegralInRange<int>(0, files.size() - 1))->second;
  const auto at = input.ConsumeIntegralInRange<size_t>(0, bytes.size());
  const auto removed = input.ConsumeIntegralInRange<size_t>(0, 16);
  bytes.replace(at, removed, input.ConsumeBytesAsString(input.ConsumeBool() ? removed : 0));
}

std::string read_corpus(const PoliqarpFiles& files, size_t piece_size) {
  const PoliqarpReader reader(files.dictionaries().SerializeAsString());
  PoliqarpCutter cutter(files);
  Transcript transcript;
  for (proto::Piece piece; piece.end() != end_of_file;) {
    std::string records;
    cutter.next(piece, {piece.end(), end_of_file}, piece_size, records);
    reader.read(piece, records, transcript);
  }
  return transcript.text();
}

struct Scratch {
  Scratch() { fs::create_directory(path); }
  ~Scratch() { fs::remove_all(path); }
  fs::path path = fs::temp_directory_path() / fmt::format("ramka-fuzz-{}", getpid());
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const Scratch scratch;
  FuzzedDataProvider input(data, size);
  const bool wide = input.ConsumeBool();
  Files files = sound_corpus(wide);
  while (input.remaining_bytes() > 0) injure(files, input);
  std::ofstream(scratch.path / "c.cdf") << (wide ? "version = 2" : "version = 1");
  for (const auto& [name, bytes] : files) std::ofstream(scratch.path / ("c.poliqarp." + name)) << bytes;
  try {
    const PoliqarpFiles corpus(scratch.path / "c.poliqarp.corpus.image");
    check_poliqarp(corpus);
    if (read_corpus(corpus, 1) != read_corpus(corpus, 4096)) std::abort();
  } catch (const Error&) {
    if (size <= 1) throw;  // nothing was injured
  }
  return 0;
}
