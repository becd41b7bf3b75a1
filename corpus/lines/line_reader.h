#pragma once

#include "corpus/lines/line_format.h"

namespace ramka {

// Reads one piece of a LineFormat: it follows sentences and documents, and leaves the segments to a subclass.
class LineReader {
 public:
  LineReader(const LineFormat& format, Batcher& batcher) : batcher_(batcher), format_(format) {}
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;
  virtual ~LineReader() = default;

  // A line that begins with a byte for which `is_plain` holds is a segment, and needs no closer look.
  template <typename IsPlain>
  void read(std::string_view text, IsPlain is_plain) {
    while (!text.empty()) {
      const auto line = format_.take_record(text);
      if (line.size() > text_limit) batcher_.reject(BadText(proto::LONG_TEXT), line.data());
      take(!line.empty() && is_plain(line.front()) ? LineKind::segment : format_.classify(bare(line)), line);
    }
    finish();
  }

 protected:
  // Calls `add` with the part of the line that makes its word, or rejects the sentence.
  virtual void take_segment(std::string_view line) = 0;
  // Turns such a part, decoded, into its word. It is called only for one that was not seen before. Throws
  // BadText.
  virtual Word parse(std::string_view source) = 0;
  // Is shown each line that is no segment, after it has ended any sentence.
  virtual void take_other(LineKind /*kind*/, std::string_view /*line*/) {}

  void add(std::string_view source) {
    if (source.size() <= text_limit)
      pending_.push_back({source, batcher_.words().key_of(source), std::exchange(glue_, false)});
  }
  // Lets the last word's source run on to the end of `more`, which comes later in the text.
  void extend(std::string_view more);
  // Begins a sentence at a place where no cut falls.
  void split_sentence();
  // No space comes before the next word.
  void glue_next() { glue_ = true; }
  // Of the open sentence, before the current line.
  [[nodiscard]] size_t segments() const { return segments_; }
  Batcher& batcher() { return batcher_; }

 private:
  // Words are looked up a sentence at a time, by when their cache lines have arrived.
  struct Pending {
    std::string_view source;
    Words::Key key;
    bool glued;
  };

  void take(LineKind kind, std::string_view line);
  void resolve();
  void end_sentence();
  void finish();

  Batcher& batcher_;
  const LineFormat& format_;
  std::vector<Pending> pending_;
  size_t segments_ = 0;
  bool in_sentence_ = false;  // after a sentence_start, where blank lines mean nothing
  bool ending_ = false;       // after a last_segment
  bool glue_ = false;
};

}  // namespace ramka
