#include "corpus/text/batcher.h"

#include <algorithm>

#include "tally/coverage/ranges.h"

namespace ramka {
namespace {

// The element of a segment is too long to show whole.
std::string_view from_its_tag(std::string_view source) {
  for (const std::string_view mark : {"<ctag>", "interpretation", "msd="}) {
    if (const size_t at = source.find(mark); at != std::string_view::npos) return source.substr(at);
  }
  return source;
}

}  // namespace

Batcher::Batcher(const proto::Piece& piece, std::string_view text, Words& words, bool trees, Sink& sink)
    : piece_(piece),
      text_(text),
      words_(words),
      trees_(trees),
      sink_(sink),
      counted_(text.data()),
      line_(piece.line() + 1) {
  words_.prepare(piece.layout());
  batch_.vocabulary = &words_.vocabulary();
  batch_.documents.push_back({piece.document().name(), piece.document().position()});
}

bool Batcher::ends_file() const { return piece_.end() == end_of_file; }

uint64_t Batcher::line_of(const char* place) {
  line_ = place < counted_ ? line_ - std::count(place, counted_, '\n')
                           : line_ + std::count(counted_, place, '\n');
  counted_ = place;
  return line_;
}

void Batcher::note_doubtful(Word word, std::string_view source) {
  if (word.untagged) ++untagged_;
  if (word.unknown && unknown_++ == 0) first_unknown_ = source;
}

void Batcher::reject(const BadText& fault, const char* place) {
  if (fault_ && fault_place_ <= place) return;
  fault_ = fault;
  fault_place_ = place;
}

void Batcher::report(const BadText& fault, const char* place) {
  proto::Fault placed = fault.fault();
  placed.set_line(line_of(place));
  sink_.leave_out(placed);
}

void Batcher::check_sentence() {
  const size_t size = batch_.segments.size() - begin_;
  if (fault_ || size == 0) return;
  if (unknown_ * 2 > size) {
    reject(BadText(proto::UNKNOWN_TAGS, excerpt(from_its_tag(first_unknown_))), first_unknown_.data());
  } else if (untagged_ == size) {
    reject(BadText(proto::UNTAGGED), start_.data());
  } else if (trees_ && batch_.arcs.size() != batch_.segments.size()) {
    reject(BadText(proto::NO_TREE), start_.data());
  } else if (trees_ && std::any_of(&batch_.arcs[begin_], &batch_.arcs.back() + 1,
                                   [&](Arc arc) { return arc.head > size; })) {
    reject(BadText(proto::HEAD_OUTSIDE), start_.data());
  }
}

void Batcher::drop_sentence() {
  batch_.segments.resize(begin_);
  if (trees_) batch_.arcs.resize(begin_);
  fault_.reset();
}

void Batcher::end_sentence() {
  check_sentence();
  if (fault_) {
    report(*fault_, fault_place_);
    drop_sentence();
  } else if (batch_.segments.size() > begin_) {
    batch_.sentences.push_back({.begin = static_cast<uint32_t>(begin_),
                                .end = static_cast<uint32_t>(batch_.segments.size()),
                                .document = static_cast<uint32_t>(batch_.documents.size() - 1),
                                .position = position_of(start_.data())});
    begin_ = batch_.segments.size();
  }
  unknown_ = untagged_ = 0;
  if (begin_ >= Batch::full) flush();
}

void Batcher::flush() {
  if (!batch_.sentences.empty()) sink_.take(batch_);
  batch_.segments.clear();
  batch_.arcs.clear();
  batch_.sentences.clear();
  batch_.documents.erase(batch_.documents.begin(), batch_.documents.end() - 1);
  begin_ = 0;
  words_.prepare(piece_.layout());
}

void Batcher::finish(bool cut_off) {
  if (cut_off || piece_.has_fault()) {
    drop_sentence();
    const char* last = text_.data() + text_.size() - (text_.empty() ? 0 : 1);
    report(BadText(piece_.has_fault() ? piece_.fault() : proto::CUT_OFF), last);
  }
  end_sentence();
  flush();
}

}  // namespace ramka
