#pragma once

#include <absl/container/inlined_vector.h>

#include "corpus/sentence.h"
#include "grammar/analysis.h"
#include "proto/messages.pb.h"
#include "tally/key_table.h"

namespace ramka {

// Gathers evidence. It remembers the hashes of its best samples from tally to tally and passes on only what
// matches or beats them: whatever it has seen will reach the store by the time the count is complete.
class Sampler {
 public:
  // `file` is a hash.
  void add(const Batch& batch, const Analysis& analysis, const Names& names, const std::string& file);
  // Moves the new samples into `tally`.
  void hand_over(const Names& names, proto::Tally& tally);
  [[nodiscard]] size_t pending_bytes() const { return texts_.size() + heads_.size() * sizeof(Head); }

 private:
  using Place = std::pair<uint64_t, uint64_t>;  // an example's rank and document
  struct Stretch {
    uint32_t begin;
    uint32_t size;
  };

  // The worst that can still get into a sample, kept apart from it so that most occurrences touch nothing
  // else.
  struct FrameGate {
    uint32_t sample;
    uint32_t document = ~0U;
    uint64_t rank = ~0ULL;
  };
  struct SlotGate {
    uint32_t sample;
    uint32_t hash = ~0U;
  };
  struct FrameSample {
    uint32_t verb;
    uint32_t frame;
    absl::InlinedVector<Place, 1> examples;
    absl::InlinedVector<uint32_t, 4> documents;
    bool touched = false;
  };
  struct SlotSample {
    uint32_t verb;
    uint32_t slot;
    absl::InlinedVector<uint32_t, 4> hashes;
  };

  // These wait for the next tally, with their texts in texts_.
  struct Example {
    uint32_t sample;
    Place place;
    Stretch source;  // the file's hash, then the document's name
    Stretch text;
    Stretch marks;  // in marks_
  };
  struct Head {
    uint32_t sample;
    uint32_t hash;
    Stretch lemma;
  };

  struct Occurrence;
  void offer_frame(const Occurrence& occurrence, FrameGate& gate);
  void offer_head(const Occurrence& occurrence, const Filler& filler, uint32_t hash, SlotGate& gate);
  void write_example(const Occurrence& occurrence, Example& example);
  void fill(proto::FrameEvidence& evidence, FrameSample& sample, std::span<const Example> examples) const;
  void fill(proto::SlotEvidence& evidence, std::span<Head> heads) const;
  Stretch keep(std::string_view text);
  [[nodiscard]] std::string_view text_of(Stretch stretch) const {
    return {texts_.data() + stretch.begin, stretch.size};
  }

  KeyTable<FrameGate> frame_gates_;
  KeyTable<SlotGate> slot_gates_;
  std::deque<FrameSample> frames_;
  std::deque<SlotSample> slots_;

  std::vector<uint32_t> touched_;
  std::vector<Example> examples_;
  std::vector<Head> heads_;
  std::string texts_;
  std::vector<uint32_t> marks_;
  std::vector<uint32_t> starts_;
};

}  // namespace ramka
