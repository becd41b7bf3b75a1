#pragma once

#include "lexicon/learned/booster.h"
#include "lexicon/learned/feature_row.h"
#include "lexicon/learned/frame_candidates.h"
#include "lexicon/learned/priors.h"

namespace ramka {

// Describes a verb's frames to the second model. The profiles and the priors must outlive it.
class FrameFeatures {
 public:
  FrameFeatures(const Profiles& profiles, const Priors& priors);

  // Adds a row to `matrix` for each of the candidates' frames.
  void add_rows(const Profile& profile, const FrameCandidates& candidates, Matrix& matrix) const;
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  void describe_each(const Profile& profile, const FrameCandidates& candidates, FeatureRow& row,
                     Matrix& matrix) const;
  void describe_frame(const Profile& profile, const FrameCandidate& frame, FeatureRow& row) const;

  const Profiles& profiles_;
  const Priors& priors_;
  std::vector<bool> realises_place_;  // by slot
};

}  // namespace ramka
