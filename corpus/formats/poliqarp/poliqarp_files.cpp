#include "corpus/formats/poliqarp/poliqarp_files.h"

#include "input/text/text.h"
#include "runtime/errors/error.h"

namespace ramka {

namespace fs = std::filesystem;

std::optional<fs::path> PoliqarpFiles::table_for(const fs::path& path) {
  const std::string name = path.filename();
  const auto table = [&](size_t prefix) {
    return path.parent_path() / name.substr(0, prefix).append(segment_table);
  };
  if (name.ends_with(segment_table)) return path;
  if (const size_t infix = name.rfind(".poliqarp."); infix != std::string::npos) {
    if (name.ends_with(".image") || name.ends_with(".offset") || fs::exists(table(infix)))
      return table(infix);
  }
  for (const std::string_view suffix : {".meta.cfg", ".meta.lisp", ".bp.conf", ".cfg", ".cdf"}) {
    if (name.ends_with(suffix) && fs::exists(table(name.size() - suffix.size())))
      return table(name.size() - suffix.size());
  }
  return std::nullopt;
}

PoliqarpFiles::PoliqarpFiles(const fs::path& table)
    : prefix_(table.string().substr(0, table.string().size() - segment_table.size())) {
  if (const fs::path definition = prefix_ + ".cdf"; fs::exists(definition)) read_definition(definition);
  sets_ = fs::exists(path_of("interp1.image")) && (version_ == 2 || !fs::exists(path_of("subpos1.image")))
              ? "interp1"
              : "subpos1";
  parts_ = {table, path_of("chunk.image")};
  for (const std::string& name : std::vector<std::string>{"orth", "tag", "base1", sets_}) {
    parts_.push_back(path_of(name + ".image"));
    parts_.push_back(path_of(name + ".offset"));
  }
  for (const auto& part : parts_) {
    if (!fs::is_regular_file(part))
      throw Error("{}: this part of a Poliqarp corpus is missing; unpack all its files", part.string());
  }
  for (const std::string& name :
       std::vector<std::string>{"orth", "tag", "base1", sets_, "meta", "meta-value"}) {
    for (const fs::path& held : {path_of(name + ".image"), path_of(name + ".offset")}) {
      if (fs::exists(held) && fs::file_size(held) > 500U << 20U)
        throw Error("{}: is over the limit of 500 MB for a dictionary; split the corpus", held.string());
    }
  }
  if (fs::exists(path_of("subchunk.item.s"))) parts_.push_back(path_of("subchunk.item.s"));
}

void PoliqarpFiles::read_definition(const fs::path& path) {
  const std::string text = to_lower(read_text_file(path));
  for (int number = 1; const auto line : split(text, '\n')) {
    const auto sides = split(line.substr(0, line.find('#')), '=');
    const auto key = trim(sides.front());
    const auto value = trim(sides.back());
    if (key == "version" && value == "2") version_ = 2;
    if ((key == "version" && value != "1" && value != "2") ||
        (key == "endianness" && value != "little-endian")) {
      throw Error("{}:{}: {} is {}; only little-endian corpora of version 1 or 2 can be read", path.string(),
                  number, key, excerpt(value));
    }
    ++number;
  }
}

fs::path PoliqarpFiles::path_of(std::string_view name) const {
  return fmt::format("{}.poliqarp.{}", prefix_, name);
}

proto::PoliqarpDictionaries::Dictionary PoliqarpFiles::dictionary(std::string_view name) const {
  proto::PoliqarpDictionaries::Dictionary dictionary;
  dictionary.set_image(read_file(path_of(fmt::format("{}.image", name))));
  dictionary.set_offsets(read_file(path_of(fmt::format("{}.offset", name))));
  return dictionary;
}

proto::PoliqarpDictionaries PoliqarpFiles::dictionaries() const {
  proto::PoliqarpDictionaries all;
  all.set_version(version_);
  *all.mutable_forms() = dictionary("orth");
  *all.mutable_lemmas() = dictionary("base1");
  *all.mutable_tags() = dictionary("tag");
  *all.mutable_sets() = dictionary(sets_);
  return all;
}

uint64_t PoliqarpFiles::size() const {
  uint64_t total = 0;
  for (const auto& part : parts_) total += stamp_of(part).size;
  return total;
}

}  // namespace ramka
