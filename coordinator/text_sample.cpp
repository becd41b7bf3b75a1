#include "coordinator/text_sample.h"

#include "corpus/cutter.h"
#include "corpus/poliqarp_cutter.h"
#include "corpus/print.h"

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

TextSample TextSampler::sample(Stream& text, const proto::Layout& layout, uint64_t depth) {
  SampleSink sink(unfinished_);
  Cutter cutter(text, layout);
  proto::Piece piece;
  for (size_t size = first_piece; sink.sample.segments < depth && piece.end() != end_of_file;
       size = next_size(size)) {
    const std::string_view bytes = cutter.next(piece, size);
    reader_.read(piece, bytes, sink);
  }
  sink.sample.prints.set_opening(piece.end() != end_of_file);
  return std::move(sink.sample);
}

TextSample TextSampler::sample(const PoliqarpFiles& files, uint64_t depth, const std::stop_token& stop) {
  SampleSink sink(unfinished_);
  const PoliqarpReader reader(files.dictionaries().SerializeAsString());
  PoliqarpCutter cutter(files);
  proto::Piece piece;
  for (size_t size = first_piece; sink.sample.segments < depth && piece.end() != end_of_file;
       size = next_size(size)) {
    if (stop.stop_requested()) throw Error("stopped while reading");
    std::string records;
    cutter.next(piece, {piece.end(), end_of_file}, size, records);
    reader.read(piece, records, sink);
  }
  sink.sample.prints.set_opening(piece.end() != end_of_file);
  return std::move(sink.sample);
}

}  // namespace ramka
