#pragma once

#include <absl/container/inlined_vector.h>

#include "corpus/sentences/sentence.h"
#include "grammar/engine/analysis.h"
#include "proto/messages.pb.h"
#include "runtime/containers/key_table.h"

namespace ramka {

// Gathers evidence. It remembers the hashes of its best samples from tally to tally and passes on only what
// matches or beats them: whatever it has seen will reach the store by the time the count is complete.
class Sampler {
 public:
  // After a tally, it forgets its samples if it has more than `most_samples`, which bounds its memory. That
  // only lets more through to the store, whose evidence comes out the same.
  explicit Sampler(size_t most_samples = 800'000) : most_samples_(most_samples) {}

  // Offers each observation of a batch to the samples of its frame and its slots. `file` is the file's hash.
  void add(const Batch& batch, const Analysis& analysis, const Names& names, const std::string& file);
  // Moves the new samples into `tally`.
  void hand_over(const Names& names, proto::Tally& tally);
  // Gives roughly the memory that the next tally will free.
  [[nodiscard]] size_t pending_bytes() const { return texts_.size() + heads_.size() * sizeof(Head); }

 private:
  using Place = std::pair<uint64_t, uint64_t>;  // an example's rank and document
  enum class FrameSampleId : uint32_t {};       // an index into frames_
  enum class SlotSampleId : uint32_t {};        // an index into slots_
  struct Slice {
    uint32_t begin;
    uint32_t size;
  };

  // A gate holds the worst that can still get into a sample. It is kept apart from the sample, so that most
  // occurrences touch nothing else.
  struct FrameGate {
    FrameSampleId sample;
    uint32_t document = ~0U;
    uint64_t rank = ~0ULL;
  };
  struct SlotGate {
    SlotSampleId sample;
    uint32_t hash = ~0U;
  };
  struct FrameSample {
    VerbId verb;
    FrameId frame;
    absl::InlinedVector<Place, 1> examples;
    absl::InlinedVector<uint32_t, 4> documents;
    bool touched = false;
  };
  struct SlotSample {
    VerbId verb;
    SlotNameId slot;
    absl::InlinedVector<uint32_t, 4> hashes;
  };

  // These wait for the next tally, with their texts in texts_.
  struct Example {
    FrameSampleId sample;
    Place place;
    Slice source;  // the file's hash, then the document's name
    Slice text;
    Slice marks;  // in marks_
  };
  struct Head {
    SlotSampleId sample;
    uint32_t hash;
    Slice lemma;
  };

  struct Occurrence;
  void offer_frame(const Occurrence& occurrence, FrameGate& gate);
  void offer_head(const Occurrence& occurrence, const Filler& filler, uint32_t hash, SlotGate& gate);
  void write_example(const Occurrence& occurrence, Example& example);
  void fill(proto::FrameEvidence& evidence, FrameSample& sample, std::span<const Example> examples) const;
  void fill(proto::SlotEvidence& evidence, std::span<Head> heads) const;
  Slice keep(std::string_view text);
  [[nodiscard]] std::string_view text_of(Slice slice) const {
    return {texts_.data() + slice.begin, slice.size};
  }

  size_t most_samples_;
  KeyTable<FrameGate> frame_gates_;  // by the pair_key of a verb and a frame
  KeyTable<SlotGate> slot_gates_;    // and of a verb and a slot
  std::deque<FrameSample> frames_;
  std::deque<SlotSample> slots_;

  std::vector<FrameSampleId> touched_;
  std::vector<Example> examples_;
  std::vector<Head> heads_;
  std::string texts_;
  std::vector<uint32_t> marks_;
  std::vector<uint32_t> starts_;
};

}  // namespace ramka
