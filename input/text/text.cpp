#include "input/text/text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "input/bytes/file.h"
#include "input/packing/unpacked_stream.h"
#include "runtime/errors/fault.h"

namespace ramka {
namespace {

const uint8_t* unsigned_bytes(std::string_view text) { return reinterpret_cast<const uint8_t*>(text.data()); }

// Removes the first character and returns it; an invalid byte gives -1.
int32_t take_code_point(std::string_view& text) {
  int32_t point = unsigned_bytes(text)[0];
  const auto length = point < 0x80 ? 1 : utf8proc_iterate(unsigned_bytes(text), std::ssize(text), &point);
  text.remove_prefix(length > 0 ? length : 1);
  return point;
}

void append(std::string& text, int32_t point) {
  std::array<uint8_t, 4> bytes{};
  text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(point, bytes.data()));
}

std::string mapped(std::string_view text, unsigned options) {
  uint8_t* result = nullptr;
  const auto length =
      utf8proc_map(unsigned_bytes(text), std::ssize(text), &result, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<uint8_t, decltype(&std::free)> owner(result, std::free);
  if (length == UTF8PROC_ERROR_NOMEM) throw std::bad_alloc();
  return length < 0 ? std::string(text) : std::string(result, result + length);
}

bool is_control(int32_t point) { return point < 0x20 || (point >= 0x7F && point < 0xA0); }

size_t valid_length(std::string_view bytes) {
  for (std::string_view rest = bytes; !rest.empty();) {
    const size_t before = bytes.size() - rest.size();
    if (take_code_point(rest) < 0) return before;
  }
  return bytes.size();
}

}  // namespace

bool is_utf8(std::string_view bytes) { return valid_length(bytes) == bytes.size(); }

bool is_ascii(std::string_view bytes) { return std::ranges::all_of(bytes, absl::ascii_isascii); }

std::u32string code_points(std::string_view text) {
  std::u32string points;
  while (!text.empty()) points += static_cast<char32_t>(take_code_point(text));
  return points;
}

std::string to_lower(std::string_view text) {
  std::string lower;
  while (!text.empty()) {
    const int32_t point = take_code_point(text);
    if (point >= 0x80) append(lower, utf8proc_tolower(point));
    if (point >= 0 && point < 0x80) lower += absl::ascii_tolower(point);
  }
  return lower;
}

std::string fold(std::string_view text) {
  if (is_ascii(text)) return to_lower(text);
  std::string folded = mapped(text, UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK | UTF8PROC_CASEFOLD);
  constexpr std::string_view stroked = "ł";  // Unicode gives it no decomposition
  for (size_t at = 0; (at = folded.find(stroked, at)) != std::string::npos;)
    folded.replace(at, stroked.size(), "l");
  return folded;
}

std::string tidy(std::string_view text) {
  // Every character below U+0300, whose first byte is 0xCC, is already composed.
  const auto is_plain = [](uint8_t byte) {
    return byte > ' ' && byte != 0x7F && byte != 0xC2 && byte < 0xCC;
  };
  if (std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string spaced;
  while (!text.empty()) {
    const int32_t point = take_code_point(text);
    append(spaced, is_control(point) || utf8proc_category(point) == UTF8PROC_CATEGORY_ZS ? ' ' : point);
  }
  absl::RemoveExtraAsciiWhitespace(&spaced);
  return mapped(spaced, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

size_t display_width(std::string_view text) {
  size_t width = 0;
  while (!text.empty()) width += utf8proc_charwidth(take_code_point(text));
  return width;
}

std::string excerpt(std::string_view bytes) {
  std::string shown;
  for (int count = 0; count < 60 && !bytes.empty(); ++count) {
    const int32_t point = take_code_point(bytes);
    append(shown, point < 0 ? '?' : is_control(point) ? ' ' : point);
  }
  return bytes.empty() ? shown : shown + "…";
}

std::string grouped(uint64_t number) { return fmt::to_string(fmt::group_digits(number)); }

std::string counted_noun(uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && absl::ascii_isspace(text.front())) text.remove_prefix(1);
  while (!text.empty() && absl::ascii_isspace(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view bare(std::string_view line) {
  return trim(line.starts_with(byte_order_mark) ? line.substr(byte_order_mark.size()) : line);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (const auto part : absl::StrSplit(absl::string_view(text.data(), text.size()), separator)) {
    parts.emplace_back(part.data(), part.size());
  }
  return parts;
}

Decoder::Decoder(const std::string& encoding) : encoding_(encoding), converter_(nullptr, iconv_close) {
  if (encoding.empty()) return;
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<intptr_t>(converter) == -1) {
    check_shortage(errno);
    throw BadText(proto::UNKNOWN_ENCODING, {}, {excerpt(encoding)});
  }
  converter_.reset(converter);
  try {
    if (decode("<s>\n") == "<s>\n") return;
  } catch (const BadText&) {
  }
  throw BadText(proto::WIDE_ENCODING, {}, {encoding});
}

std::string_view Decoder::decode(std::string_view bytes) {
  if (!converter_) {
    const size_t valid = valid_length(bytes);
    if (valid == bytes.size()) return bytes;
    throw BadText(proto::NOT_UTF8, excerpt(bytes.substr(valid - std::min<size_t>(valid, 10))));
  }
  text_.resize(bytes.size() * 4);
  char* input = const_cast<char*>(bytes.data());
  char* output = text_.data();
  size_t unread = bytes.size();
  size_t room = text_.size();
  iconv(converter_.get(), &input, &unread, &output, &room);
  text_.resize(text_.size() - room);
  // Windows letters read as ISO 8859 come out as the control characters U+0080 to U+009F.
  const auto is_high_control = [](uint8_t first, uint8_t second) { return first == 0xC2 && second < 0xA0; };
  if (unread == 0 && std::ranges::adjacent_find(text_, is_high_control) == text_.end()) return text_;
  throw BadText(proto::NOT_IN_ENCODING, excerpt(bytes), {encoding_});
}

std::string read_bytes(Stream& stream, const std::string& name) {
  constexpr size_t limit = 256U << 20U;
  std::string text;
  try {
    while (stream.append_to(text, 256U << 10U)) {
      if (text.size() > limit) throw Error("{}: is over the limit of 256 MB; is it the right file?", name);
    }
  } catch (const Corrupt& error) {
    throw Error("{}: {}; fetch it again", name, error.what());
  }
  if (stream.cut_off()) throw Error("{}: the compressed data is cut off; fetch it again", name);
  return text;
}

std::string checked_text(std::string text, const std::string& name) {
  if (const size_t valid = valid_length(text); valid < text.size()) {
    const auto line = std::ranges::count(std::string_view(text).substr(0, valid), '\n') + 1;
    throw Error("{}:{}: the text is not UTF-8; save it in that encoding, or convert it with iconv", name,
                line);
  }
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  return text;
}

std::string read_text_file(const std::filesystem::path& path) {
  FileStream file(path);
  UnpackedStream stream(file);
  return checked_text(read_bytes(stream, path), path);
}

}  // namespace ramka
