#include "corpus/formats/formats.h"

namespace ramka {

const Format* find_format(std::string_view name) {
  const auto found =
      std::ranges::find_if(all_formats(), [&](const auto& format) { return format->name() == name; });
  return found == all_formats().end() ? nullptr : found->get();
}

const Format& format_of(const proto::Layout& layout) {
  const Format* format = find_format(layout.format());
  if (format == nullptr) throw Error("the format '{}' is unknown; upgrade ramka", excerpt(layout.format()));
  return *format;
}

const std::vector<const FileSetFormat*>& file_set_formats() {
  static const auto file_sets = [] {
    std::vector<const FileSetFormat*> found;
    for (const auto& format : all_formats()) {
      if (const auto* file_set = dynamic_cast<const FileSetFormat*>(format.get())) found.push_back(file_set);
    }
    return found;
  }();
  return file_sets;
}

const FileSetFormat* file_set_of(const proto::Layout& layout) {
  return dynamic_cast<const FileSetFormat*>(find_format(layout.format()));
}

}  // namespace ramka
