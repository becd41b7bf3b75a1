#pragma once

#include "query/source/judged.h"
#include "query/views/examples.h"
#include "query/views/search.h"
#include "query/views/verdict.h"

namespace ramka {

struct FrameView : Support {
  std::string frame;
  std::optional<double> score;
  Verdict verdict = Verdict::never_seen;
  std::string realisations;
  std::optional<bool> in_gold;
};

struct SlotView {
  std::string slot;
  uint64_t count = 0;
  bool estimated = false;  // whether the heads' counts are scaled up from a sample
  std::vector<HeadWord> heads;
};

// All that is shown about one verb.
struct VerbView {
  std::string verb;
  uint64_t n = 0;
  proto::Status status;
  proto::Filtering filtering;
  std::vector<FrameView> frames;  // the accepted ones first
  size_t frames_not_shown = 0;
  std::vector<SlotView> slots;  // commonest first
  std::optional<VerbCount> twin;
  std::optional<bool> in_gold;
  std::vector<VerbCount> suggestions;  // for a verb that was never seen
};

struct VerbRequest {
  std::string verb;
  FilterRequest filter;
  size_t most_rejected = std::numeric_limits<size_t>::max();  // the commonest are shown
  const Gold* beside = nullptr;                               // its frames are shown, seen or not
  std::optional<std::string> only_frame;                      // likewise, and no other
  std::string with_slot;           // if given, only the frames that have it, or a place that it can realise
  const Judged* judged = nullptr;  // verdicts that are at hand, in place of those of `filter`
};

VerbView view_verb(const Source& source, const VerbRequest& request);

}  // namespace ramka
