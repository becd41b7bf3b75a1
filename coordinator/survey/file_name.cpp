#include "coordinator/survey/file_name.h"

#include <absl/strings/ascii.h>

#include <algorithm>

namespace ramka {
namespace {

bool ends_with_any(std::string_view name, std::initializer_list<std::string_view> endings) {
  return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

std::string name_in(std::string_view path) {
  return absl::AsciiStrToLower(std::string(path.substr(path.rfind('/') + 1)));
}

}  // namespace

std::string plain_name(std::string_view path) {
  const std::string name = name_in(path);
  return ends_with_any(name, {".gz", ".zst", ".xz", ".bz2"}) ? name.substr(0, name.rfind('.')) : name;
}

bool is_office_file(std::string_view path) {
  return ends_with_any(plain_name(path),
                       {".docx", ".xlsx", ".pptx", ".odt", ".ods", ".odp", ".epub", ".jar"});
}

bool is_failed_corpus(std::string_view path, const Recognition& found) {
  const std::string name = plain_name(path);
  if (name.starts_with("._"))
    return false;  // where macOS keeps the attributes of the file with the rest of the name
  const proto::Cause cause = found.objection->cause();
  constexpr std::array telling{proto::ZEROS, proto::LFS_POINTER,  proto::OTHER_PACKING,
                               proto::UTF16, proto::CR_LINE_ENDS, proto::CUT_OFF};
  if (std::ranges::count(telling, cause) > 0) return true;
  const bool falsely_packed = name != name_in(path) && !found.layout.packed();
  return falsely_packed || (name.ends_with(".xml") && cause != proto::OTHER_XML) || name == "morph.xml" ||
         name == "ann_morphosyntax.xml" ||
         ends_with_any(name, {".vert", ".vrt", ".conllu", ".conll", ".cupt", ".ccl", ".xces", ".tar", ".tgz",
                              ".zip", ".7z", ".rar", ".br", ".lzma"});
}

}  // namespace ramka
