#include "corpus/text/text_cutter.h"

#include <algorithm>
#include <cstring>

namespace ramka {
namespace {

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

TextCutter::TextCutter(const TextFormat& format, const proto::Layout& layout, Stream& stored)
    : format_(format), stored_(stored), text_(stored_) {
  *next_.mutable_layout() = layout;
  next_.mutable_layout()->clear_packed();
}

// Whether `size` unread bytes are there.
bool TextCutter::fill(size_t size) {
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

void TextCutter::next(proto::Piece& piece, Range gap, size_t size, std::string& payload) {
  constexpr size_t skipping_size = 4U << 20U;
  while (position() < gap.begin) {
    cut(piece, skipping_size, gap.begin);
    weighed_ = stored_.count();
  }
  if (position() != gap.begin) throw Corrupt("it ends before what is counted of it");
  payload += cut(piece, size, gap.end);
  piece.set_weight(stored_.count() - std::exchange(weighed_, stored_.count()));
}

std::string_view TextCutter::cut(proto::Piece& piece, size_t size, uint64_t stop) {
  piece = next_;
  for (;; size *= 2) {
    size = std::min(size, largest_piece);
    const bool at_stop = size >= stop - position();
    if (at_stop) size = stop - position();
    if (!fill(size)) {
      if (text_.cut_off()) piece.set_fault(proto::CUT_OFF);
      break;
    }
    std::string_view bytes = unread().substr(0, size);
    if (!at_stop) bytes = bytes.substr(0, format_.last_cut(bytes));
    if (!bytes.empty()) {
      pass(bytes);
      piece.set_end(position());
      return bytes;
    }
    if (size == largest_piece) {
      piece.set_fault(proto::NO_PLACE_TO_CUT);
      end_ = begin_;
      break;
    }
  }
  piece.set_end(end_of_file);
  next_.set_begin(end_of_file);
  return unread();
}

void TextCutter::pass(std::string_view bytes) {
  if (const auto start = format_.last_document(bytes)) {
    const uint64_t line = next_.line() + count_lines({bytes.data(), start->data()}) + 1;
    next_.mutable_document()->set_name(format_.document_name(*start, next_.layout(), line));
    next_.mutable_document()->set_position(next_.begin() + (start->data() - bytes.data()));
  }
  next_.set_line(next_.line() + count_lines(bytes));
  next_.set_begin(next_.begin() + bytes.size());
  begin_ += bytes.size();
}

}  // namespace ramka
