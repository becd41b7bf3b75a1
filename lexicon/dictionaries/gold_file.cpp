#include "input/packing/archive.h"
#include "input/packing/unpacked_stream.h"
#include "input/text/text.h"
#include "lexicon/dictionaries/gold.h"
#include "runtime/errors/fault.h"

namespace ramka {
namespace {

// Walenty's release has a file for each class of words, and smaller ones with only the verified entries.
int rank_of(const std::string& member) {
  const std::filesystem::path path = member;
  const std::string name = path.filename();
  if (name.starts_with('.') || !(path.extension() == ".txt" || path.extension() == ".tsv" ||
                                 path.extension() == ".csv" || path.extension() == ".xml"))
    return 0;
  if (path.extension() == ".xml") return 1;
  return contains(name, "verbs") && !contains(name, "adverbs") ? 3 : 2;
}

Gold read_archive(Stream& stream, const std::string& path) {
  Archive archive(stream);
  std::string text;
  std::string name;
  for (int best = 1; const auto member = archive.next();) {
    const int rank = rank_of(member->name);
    if (rank < best) continue;
    const std::string own_name = path + "/" + member->name;
    // Of XML, which is large and will be refused, the start is enough.
    std::string own;
    if (rank == 1) {
      archive.append_to(own, 64);
    } else {
      own = read_bytes(archive, own_name);
    }
    if (rank == best && own.size() <= text.size()) continue;
    best = rank;
    text = std::move(own);
    name = own_name;
  }
  if (archive.cut_off()) throw error_in(path, fault_of(proto::BROKEN_ARCHIVE));
  if (name.empty())
    throw Error("{}: holds no .txt, .tsv or .csv file; unpack it, and give the dictionary itself", path);
  return parse_gold(checked_text(std::move(text), name), name);
}

}  // namespace

Gold read_gold(const std::filesystem::path& path) {
  FileStream file(path);
  UnpackedStream stream(file);
  std::string bytes = read_bytes(stream, path);
  if (!is_archive(bytes)) return parse_gold(checked_text(std::move(bytes), path), path);
  MemoryStream packed(bytes);
  try {
    return read_archive(packed, path);
  } catch (const BadText& error) {
    throw error_in(path, error.fault());
  }
}

}  // namespace ramka
