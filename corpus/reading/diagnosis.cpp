#include "corpus/reading/diagnosis.h"

#include "corpus/lines/line_format.h"
#include "corpus/xml/xml_format.h"
#include "input/packing/codec.h"

namespace ramka {

std::optional<proto::Cause> foreign_bytes_in(std::string_view head) {
  using namespace std::string_view_literals;
  if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF") || head.starts_with("<\0?\0"sv))
    return proto::UTF16;
  constexpr std::array other_packings{"7z\xBC\xAF"sv, "Rar!\x1A"sv, "\x04\x22\x4D\x18"sv, "LZIP\1"sv,
                                      "\x1F\x9D"sv};
  if (codec_for(head) ||
      std::ranges::any_of(other_packings, [&](auto magic) { return head.starts_with(magic); }))
    return proto::OTHER_PACKING;
  if (head.starts_with("version https://git-lfs.")) return proto::LFS_POINTER;
  const auto start = head.substr(0, 512);
  const auto zeros = std::ranges::count(start, '\0');
  // One stray NUL in a text costs no more than its sentence.
  if (zeros > 1 || (zeros == 1 && !is_utf8(head.substr(0, head.find('\0')))))
    return zeros == std::ssize(start) ? proto::ZEROS : proto::BINARY_FILE;
  const bool is_one_line = !contains(head, "\n") && contains(head, "\t") && contains(trim(head), "\r");
  return is_one_line && !bare(head).starts_with("<?xml") ? std::optional(proto::CR_LINE_ENDS) : std::nullopt;
}

proto::Fault diagnose(const Head& head) {
  if (bare(head.text).starts_with('<')) return fault_of(proto::OTHER_XML, {}, {excerpt(root_of(head))});
  const auto rows = first_rows(head, 1000);
  if (rows.empty()) return fault_of(proto::NO_SEGMENTS);
  const size_t tabbed = std::ranges::count_if(rows, [](auto row) { return contains(row, "\t"); });
  return tabbed * 2 > rows.size() ? fault_of(proto::OTHER_TABLE, excerpt(rows.front()))
                                  : fault_of(proto::PLAIN_TEXT);
}

}  // namespace ramka
