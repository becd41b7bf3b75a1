#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ramka {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

bool is_utf8(std::string_view bytes);
bool is_ascii(std::string_view bytes);

// These take valid UTF-8.
std::u32string code_points(std::string_view text);
std::string to_lower(std::string_view text);
// Lower case without diacritics, for finding a word however it was typed.
std::string fold(std::string_view text);
// Trimmed, in NFC, with each run of white space or control characters as one space.
std::string tidy(std::string_view text);
// Terminal columns.
size_t display_width(std::string_view text);

// The start of any bytes, made safe for a message.
std::string excerpt(std::string_view bytes);
// "1,234,567"; "1 file", "2 files".
std::string grouped(uint64_t number);
std::string counted_noun(uint64_t count, std::string_view noun);
std::string_view trim(std::string_view text);
// Without outer white space or a byte order mark.
std::string_view bare(std::string_view line);
// Removes the first line from `text` and returns it without its line feed.
inline std::string_view take_line(std::string_view& text) {
  const auto line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
std::vector<std::string_view> split(std::string_view text, char separator);

// Turns bytes into UTF-8.
class Decoder {
 public:
  // An empty name means UTF-8. Throws BadText if the encoding is unknown or does not extend ASCII.
  explicit Decoder(const std::string& encoding = {});
  // Valid until the next call. Throws BadText.
  std::string_view decode(std::string_view bytes);

 private:
  std::string encoding_;
  std::unique_ptr<void, int (*)(void*)> converter_;
  std::string text_;
};

class Stream;
// All of a dictionary or a rule file. Throws if it is damaged or too large.
std::string read_bytes(Stream& stream, const std::string& name);
// Without its byte order mark. Throws unless it is UTF-8.
std::string checked_text(std::string text, const std::string& name);
// Both, of a file that may be compressed.
std::string read_text_file(const std::filesystem::path& path);

}  // namespace ramka
