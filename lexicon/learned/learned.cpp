#include "lexicon/learned/learned.h"

#include "lexicon/learned/learned_entry.h"
#include "lexicon/learned/training.h"
#include "polish/built_in_model.h"
#include "runtime/threads/parallel.h"

namespace ramka {

LearnedFilter::LearnedFilter(const Counts& counts) : LearnedFilter(counts, built_in_model()) {}

LearnedFilter::LearnedFilter(const Counts& counts, const proto::Model& model) {
  auto features = std::make_unique<const Features>(Profiles(counts, model, nullptr, Entries::labels), model);
  features->check_names(model);
  learner_ = std::make_shared<const Learner>(Learner{.features = std::move(features),
                                                     .slot_trees = Ensemble(Booster(model.slot_trees())),
                                                     .frame_trees = Ensemble(Booster(model.frame_trees()))});
}

LearnedFilter::LearnedFilter(const Counts& counts, const Gold& gold)
    : learner_(std::make_shared<const Learner>(train_learner(counts, gold))) {}

std::vector<proto::Entry> LearnedFilter::entries(const std::vector<const Counts::Verb*>& verbs) const {
  const Features& features = *learner_->features;
  std::vector<proto::Entry> entries(verbs.size());
  in_parallel(verbs.size(), [&](size_t index, size_t /*thread*/) {
    const Profile& profile = features.profiles().of(verbs[index]->name);
    Matrix slot_rows;
    const std::vector<SlotId> slots = features.add_slots(profile, slot_rows);
    const std::vector<float> slot_chances = learner_->slot_trees.predict(slot_rows, profile);
    Matrix frame_rows;
    const std::vector<SlotSet> frames = features.add_frames(profile, slots, slot_chances, frame_rows);
    const std::vector<float> frame_chances = learner_->frame_trees.predict(frame_rows, profile);
    entries[index] = entry_of(profile, features.profiles(), frames, frame_chances);
  });
  return entries;
}

}  // namespace ramka
