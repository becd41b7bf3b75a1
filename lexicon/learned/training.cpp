#include "lexicon/learned/training.h"

#include <algorithm>

#include "runtime/errors/error.h"
#include "tally/sums/frame.h"

namespace ramka {
namespace {

// These are kept low because a user waits for them. Nobody waits for the built-in model, whose slots get more
// rounds, and which is trained on all verbs.
constexpr size_t most_training_verbs = 3600;
constexpr int slot_rounds = 150;
constexpr int frame_rounds = 100;
constexpr int built_in_slot_rounds = 2 * slot_rounds;

std::vector<const Profile*> training_verbs(const Profiles& profiles) {
  std::vector<const Profile*> verbs;
  for (const Profile& profile : profiles.all()) {
    if (profile.can_teach()) verbs.push_back(&profile);
  }
  std::ranges::stable_sort(verbs, std::greater{}, &Profile::n);
  if (verbs.size() <= most_training_verbs || !profiles.consults()) return verbs;
  // The rarer ones are thinned out, not cut off: the model is asked about such verbs too.
  constexpr size_t kept = most_training_verbs * 3 / 4;
  for (size_t i = kept; i < most_training_verbs; ++i)
    verbs[i] = verbs[kept + (i - kept) * (verbs.size() - kept) / (most_training_verbs - kept)];
  verbs.resize(most_training_verbs);
  return verbs;
}

bool has_slots(const Counts& counts) {
  return std::ranges::any_of(counts.frames(),
                             [](const TableRow& frame) { return frame.name != empty_frame; });
}

// The examples for both models, from one corpus or several.
class Training {
 public:
  // Takes from the largest corpus all of the model but its trees and their features' names.
  Training(const Counts& largest, const Gold& gold, Entries entries) : gold_(gold), entries_(entries) {
    for (const std::string& signal : commonest_signals(largest)) model.add_signals(signal);
    for (const Counts::Verb& verb : largest.verbs()) {
      if (!verb.slots.empty()) model.set_slot_columns(verb.slots.front().sums.size());
    }
  }

  // Adds a corpus's examples of slots; the first corpus also gives the priors. The result must be kept until
  // `frame_examples` has been called.
  std::unique_ptr<const Features> add(const Counts& counts) {
    Profiles profiles(counts, model, &gold_, entries_);
    if (!model.has_priors()) *model.mutable_priors() = count_priors(profiles);
    auto features = std::make_unique<const Features>(std::move(profiles), model);
    for (const Profile* verb : training_verbs(features->profiles())) {
      const size_t first_row = slots.features.rows;
      verbs_.push_back({features.get(), verb, first_row, features->add_slots(*verb, slots.features)});
      for (const SlotId slot : verbs_.back().slots) slots.label(verb->listing->slots.contains(slot), *verb);
    }
    return features;
  }

  // Trains on the slots, fold by fold. Throws an Error if there are none.
  [[nodiscard]] Ensemble slot_trees() const {
    if (slots.labels.empty())
      throw Error("{}: too few of its verbs occur in the corpus to train on; choose --filter bmp",
                  gold_.name);
    return {slots, slot_rounds};
  }

  // A verb's slots are scored by trees that did not see it, so the frames are learned over scores that are as
  // good as those of unseen verbs, and no better.
  [[nodiscard]] Examples frame_examples(const Ensemble& trees) const {
    Examples frames;
    for (const Verb& verb : verbs_) {
      const Profile& profile = *verb.profile;
      const std::vector<float> chances =
          trees.predict(slots.features.slice(verb.first_row, verb.slots.size()), profile);
      for (const SlotSet& frame : verb.features->add_frames(profile, verb.slots, chances, frames.features))
        frames.label(profile.listing->frames.contains(frame), profile);
    }
    return frames;
  }

  proto::Model model;
  Examples slots;

 private:
  struct Verb {
    const Features* features;
    const Profile* profile;
    size_t first_row;  // of its slots among the examples
    std::vector<SlotId> slots;
  };

  const Gold& gold_;
  Entries entries_;
  std::vector<Verb> verbs_;
};

}  // namespace

Learner train_learner(const Counts& counts, const Gold& gold) {
  Training training(counts, gold, Entries::consulted);
  Learner learner{.features = training.add(counts)};
  // Where the grammar finds no slots, there is still the empty frame to judge.
  if (has_slots(counts) || !training.slots.labels.empty()) learner.slot_trees = training.slot_trees();
  learner.frame_trees = Ensemble(training.frame_examples(learner.slot_trees), frame_rounds);
  return learner;
}

proto::Model train_model(std::span<const Counts> corpora, const Gold& gold, const std::string& credit) {
  Training training(corpora.front(), gold, Entries::labels);
  std::vector<std::unique_ptr<const Features>> features;
  for (const Counts& counts : corpora) features.push_back(training.add(counts));
  const Examples& slots = training.slots;
  const Examples frames = training.frame_examples(training.slot_trees());

  proto::Model model = training.model;
  model.set_credit(credit);
  model.set_slot_trees(Booster(slots.features, slots.labels, built_in_slot_rounds, 0).save());
  model.set_frame_trees(Booster(frames.features, frames.labels, frame_rounds, 0).save());
  features.front()->write_names(model);
  return model;
}

}  // namespace ramka
