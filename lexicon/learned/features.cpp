#include "lexicon/learned/features.h"

#include <algorithm>

#include "runtime/errors/error.h"

namespace ramka {
namespace {

void check_same(std::string_view trees, const google::protobuf::RepeatedPtrField<std::string>& trained,
                const std::vector<std::string>& computed) {
  const auto [theirs, ours] = std::ranges::mismatch(trained, computed);
  if (theirs == trained.end() && ours == computed.end()) return;
  throw Error(
      "the model was trained on other features: {} feature {} is {} in the model and {} in this ramka; train "
      "it again with scripts/train-model",
      trees, ours - computed.begin() + 1, theirs == trained.end() ? "absent" : "'" + *theirs + "'",
      ours == computed.end() ? "absent" : "'" + *ours + "'");
}

}  // namespace

Features::Features(Profiles profiles, const proto::Model& model)
    : profiles_(std::move(profiles)),
      priors_(model.priors(), profiles_),
      candidates_(profiles_, priors_),
      slots_(profiles_, priors_, model.slot_columns()),
      frames_(profiles_, priors_) {}

std::vector<SlotId> Features::add_slots(const Profile& profile, Matrix& matrix) const {
  std::vector<SlotId> slots = candidates_.of(profile);
  slots_.add_rows(profile, slots, matrix);
  return slots;
}

std::vector<SlotSet> Features::add_frames(const Profile& profile, std::span<const SlotId> slots,
                                          std::span<const float> chances, Matrix& matrix) const {
  std::vector<ScoredSlot> scored;
  for (size_t i = 0; i < slots.size(); ++i) scored.push_back({slots[i], chances[i]});
  FrameCandidates candidates(std::move(scored));
  frames_.add_rows(profile, candidates, matrix);
  std::vector<SlotSet> frames;
  for (FrameCandidate& frame : candidates.frames) frames.push_back(std::move(frame.slots));
  return frames;
}

void Features::write_names(proto::Model& model) const {
  for (const std::string& name : slots_.names()) model.add_slot_features(name);
  for (const std::string& name : frames_.names()) model.add_frame_features(name);
}

void Features::check_names(const proto::Model& model) const {
  check_same("slot", model.slot_features(), slots_.names());
  check_same("frame", model.frame_features(), frames_.names());
}

}  // namespace ramka
