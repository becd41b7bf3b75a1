#include "coordinator/survey/text_sample.h"

#include "corpus/sentences/print.h"

namespace ramka {
namespace {

// Pieces grow from the size of a few sentences, since of most files no more is wanted.
constexpr size_t first_piece = 8U << 10U;
size_t next_size(size_t size) { return std::min<size_t>(size * 2, 256U << 10U); }

class SampleSink : public Sink {
 public:
  explicit SampleSink(std::span<const proto::Content* const> unfinished) : unfinished_(unfinished) {
    sample.within.resize(unfinished.size());
  }

  void take(const Batch& batch) override {
    sample.segments += batch.segments.size();
    for (const Sentence& sentence : batch.sentences) {
      const SentencePrint print(batch, sentence);
      sample.prints.add_sentences(print.letters);
      print.add_to(sample.checksums);
      for (size_t i = 0; i < unfinished_.size(); ++i) {
        if (overlaps(unfinished_[i]->ranges(), {print.position, print.position + 1}))
          print.add_to(sample.within[i]);
      }
    }
  }
  void leave_out(const proto::Fault& /*fault*/) override {}

  TextSample sample;

 private:
  std::span<const proto::Content* const> unfinished_;
};

}  // namespace

TextSample sample_text(Cutter& cutter, Reader& reader, uint64_t depth,
                       std::span<const proto::Content* const> unfinished, const std::stop_token& stop) {
  std::optional<Reader> with_blob;
  if (std::string blob = cutter.blob(); !blob.empty())
    with_blob.emplace(
        false, [blob = std::move(blob)](const std::string& /*hash*/) mutable { return std::move(blob); });
  SampleSink sink(unfinished);
  proto::Piece piece;
  std::string bytes;
  for (size_t size = first_piece; sink.sample.segments < depth && piece.end() != end_of_file;
       size = next_size(size)) {
    if (stop.stop_requested()) throw Error("stopped while reading");
    bytes.clear();
    cutter.next(piece, {piece.end(), end_of_file}, size, bytes);
    (with_blob ? *with_blob : reader).read(piece, bytes, sink);
  }
  sink.sample.prints.set_forms(sink.sample.checksums.forms());
  sink.sample.prints.set_opening(piece.end() != end_of_file);
  return std::move(sink.sample);
}

}  // namespace ramka
