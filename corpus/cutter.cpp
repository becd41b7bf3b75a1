#include "corpus/cutter.h"

#include <algorithm>
#include <cstring>

#include "corpus/document_name.h"
#include "corpus/lines.h"
#include "corpus/markup.h"

namespace ramka {
namespace {

constexpr size_t uncut_limit = 64U << 20U;

// Sums in bytes, which compilers vectorise four times as widely as std::count.
uint64_t count_lines(std::string_view text) {
  uint64_t lines = 0;
  for (constexpr size_t stretch = 240; !text.empty(); text.remove_prefix(std::min(stretch, text.size()))) {
    uint8_t count = 0;
    for (const char c : text.substr(0, stretch)) count += c == '\n' ? 1 : 0;
    lines += count;
  }
  return lines;
}

}  // namespace

Cutter::Cutter(Stream& text, const proto::Layout& layout) : text_(text) {
  *next_.mutable_layout() = layout;
  next_.mutable_layout()->clear_packed();
}

// Whether `size` unread bytes are there.
bool Cutter::fill(size_t size) {
  if (!ended_ && end_ - begin_ < size) {
    std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
  }
  while (!ended_ && end_ - begin_ < size) {
    if (end_ == buffer_.size()) buffer_.resize(std::min(size, std::max<size_t>(end_ * 4, 16U << 10U)));
    const size_t wanted = std::min(size, buffer_.size()) - end_;
    const size_t count = text_.read({buffer_.data() + end_, wanted});
    end_ += count;
    ended_ = count < wanted;
  }
  return end_ - begin_ >= size;
}

std::string_view Cutter::next(proto::Piece& piece, size_t size, uint64_t stop) {
  const proto::Format format = next_.layout().format();
  piece = next_;
  for (;; size *= 2) {
    size = std::min(size, uncut_limit);
    const bool at_stop = size >= stop - position();
    if (at_stop) size = stop - position();
    if (!fill(size)) {
      if (text_.cut_off()) piece.set_fault(proto::CUT_OFF);
      break;
    }
    std::string_view bytes = unread().substr(0, size);
    if (!at_stop)
      bytes = bytes.substr(0, is_xml(format) ? last_xml_cut(format, bytes) : last_line_cut(format, bytes));
    if (!bytes.empty()) {
      pass(bytes);
      piece.set_end(position());
      return bytes;
    }
    if (size == uncut_limit) {
      piece.set_fault(proto::NO_PLACE_TO_CUT);
      end_ = begin_;
      break;
    }
  }
  piece.set_end(end_of_file);
  next_.set_begin(end_of_file);
  return unread();
}

void Cutter::pass(std::string_view bytes) {
  const proto::Layout& layout = next_.layout();
  const bool xml = is_xml(layout.format());
  if (const auto start =
          xml ? last_document_tag(layout.format(), bytes) : last_document_line(layout.format(), bytes)) {
    const uint64_t line = next_.line() + count_lines({bytes.data(), start->data()}) + 1;
    next_.mutable_document()->set_name(document_name(*start, layout, line));
    next_.mutable_document()->set_position(next_.begin() + (start->data() - bytes.data()));
  }
  next_.set_line(next_.line() + count_lines(bytes));
  next_.set_begin(next_.begin() + bytes.size());
  begin_ += bytes.size();
}

}  // namespace ramka
