#pragma once

#include "corpus/sentences/vocabulary.h"
#include "runtime/errors/fault.h"

namespace ramka {

// A longer sentence is cut there.
inline constexpr size_t sentence_limit = 10'000;
// A longer line or XML segment, and deeper nesting, are refused.
inline constexpr size_t text_limit = 1U << 20U;
inline constexpr int nesting_limit = 256;
// No piece is larger, in bytes.
inline constexpr size_t largest_piece = 64U << 20U;

struct Segment {
  FormId form : 31;
  bool glued : 1;  // no space before it
  SetId set;       // its chosen readings
};

// A segment's place in a dependency tree.
struct Arc {
  uint32_t head = 0;  // counted from 1 within the sentence; 0 for the root
  AnnotationId relation{};
  AnnotationId upos{};
};

// What every format is read into.
struct Sentence {
  uint32_t begin;  // into the batch's segments
  uint32_t end;
  uint32_t document;  // into the batch's documents
  uint64_t position;  // in its file, however that was cut
};

struct Document {
  std::string name;
  uint64_t position = 0;  // where it begins in its file, which tells it from others of the same name
};

// Consecutive sentences of one file: fewer than `Batch::full + sentence_limit` segments.
struct Batch {
  static constexpr size_t full = 16384;

  const Vocabulary* vocabulary = nullptr;
  std::vector<Segment> segments;
  std::vector<Arc> arcs;  // one per segment, if trees were asked for
  std::vector<Sentence> sentences;
  std::vector<Document> documents;
};

// Where a reader's results go.
class Sink {
 public:
  Sink() = default;
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  virtual ~Sink() = default;

  virtual void take(const Batch& batch) = 0;
  virtual void leave_out(const proto::Fault& fault) = 0;
};

// Segments as running text. `starts`, if given, gets the offset of each one's form.
std::string running_text(std::span<const Segment> segments, const Vocabulary& vocabulary,
                         std::vector<uint32_t>* starts = nullptr);

}  // namespace ramka
