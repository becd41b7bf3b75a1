#include "lexicon/learned.h"

#include "input/error.h"
#include "input/hash.h"
#include "lexicon/features.h"
#include "lexicon/in_parallel.h"
#include "lexicon/learned_entry.h"
#include "lexicon/polish_model.h"
#include "lexicon/priors.h"
#include "tally/frame.h"

namespace ramka {

namespace {

constexpr size_t fold_count = 4;
constexpr size_t most_training_verbs = 3600;  // while a user waits
constexpr int slot_rounds = 150;
constexpr int frame_rounds = 100;

// Aspect partners share a fold, since their entries are much alike.
size_t fold_of(const Profile& profile) { return hash64(profile.kinship.stem) % fold_count; }

struct Examples {
  Matrix features;
  std::vector<float> labels;
  std::vector<size_t> folds;

  void label(bool right, const Profile& profile) {
    labels.push_back(right ? 1 : 0);
    folds.push_back(fold_of(profile));
  }

  // The i-th is trained without fold i.
  [[nodiscard]] std::vector<Booster> cross_fit(int rounds) const {
    std::vector<std::optional<Booster>> fitted(fold_count);
    in_parallel(fold_count, [&](size_t fold) {
      const bool only_fold = std::ranges::count(folds, fold) == std::ssize(folds);
      Examples others;
      for (size_t i = 0; i < labels.size(); ++i) {
        if (folds[i] == fold && !only_fold) continue;
        others.features.add_row(features.row(i));
        others.labels.push_back(labels[i]);
      }
      fitted[fold].emplace(others.features, others.labels, rounds, fold);
    });
    std::vector<Booster> boosters;
    for (const auto& booster : fitted) boosters.push_back(*booster);
    return boosters;
  }
};

// A verb that was trained on gets the one model that did not see it; any other, the mean of all,
// unless it is too rare for that to be worth the time.
std::vector<float> predict(const std::vector<Booster>& boosters, const Matrix& features,
                           const Profile& profile) {
  if ((profile.listing || profile.n < 20) && boosters.size() == fold_count)
    return boosters[fold_of(profile)].predict(features);
  std::vector<float> mean(features.rows);
  for (const Booster& booster : boosters) {
    std::ranges::transform(mean, booster.predict(features), mean.begin(),
                           [&](float sum, float p) { return sum + p / static_cast<float>(boosters.size()); });
  }
  return mean;
}

struct Corpus {
  Corpus(const Counts& counts, const proto::Model& model, const Gold* gold, bool consult)
      : profiles(counts, model, gold, consult) {}

  [[nodiscard]] std::vector<const Profile*> training_verbs() const {
    std::vector<const Profile*> verbs;
    for (const Profile& profile : profiles.all()) {
      if (profile.listing && profile.n > 0) verbs.push_back(&profile);
    }
    std::ranges::stable_sort(verbs, std::greater{}, &Profile::n);
    // The rarer ones are thinned out, not cut off: the model is asked about such verbs too.
    const size_t kept = most_training_verbs * 3 / 4;
    if (verbs.size() <= most_training_verbs || !profiles.consults()) return verbs;
    for (size_t i = kept; i < most_training_verbs; ++i)
      verbs[i] = verbs[kept + (i - kept) * (verbs.size() - kept) / (most_training_verbs - kept)];
    verbs.resize(most_training_verbs);
    return verbs;
  }

  [[nodiscard]] std::vector<SlotSet> add_frames(const Profile& profile,
                                                const std::vector<Booster>& slot_models,
                                                Matrix& matrix) const {
    Matrix slot_features;
    const std::vector<SlotId> slots = features->add_slots(profile, slot_features);
    const std::vector<float> chances = predict(slot_models, slot_features, profile);
    std::vector<ScoredSlot> scored;
    for (size_t i = 0; i < slots.size(); ++i) scored.push_back({slots[i], chances[i]});
    return features->add_frames(profile, scored, matrix);
  }

  Profiles profiles;
  std::optional<Features> features;
};

// Fills in all of `model` but its trees, and gives the examples for those.
struct Training {
  Training(std::span<const Counts> counts, const Gold& gold, bool consult, proto::Model& model,
           std::deque<Corpus>& corpora) {
    for (const std::string& signal : commonest_signals(counts.front())) model.add_signals(signal);
    for (const Counts::Verb& verb : counts.front().verbs()) {
      if (!verb.slots.empty()) model.set_slot_columns(verb.slots.front().sums.size());
    }
    for (const Counts& one : counts) {
      Corpus& corpus = corpora.emplace_back(one, model, &gold, consult);
      if (corpora.size() == 1) *model.mutable_priors() = count_priors(corpus.profiles);
      corpus.features.emplace(corpus.profiles, model);
      for (const Profile* verb : corpus.training_verbs()) {
        for (const SlotId slot : corpus.features->add_slots(*verb, slots.features))
          slots.label(verb->listing->slots.contains(slot), *verb);
      }
    }
    // Where the grammar finds no slots, there is still the empty frame to judge.
    const auto is_bare = [](const TableRow& frame) { return frame.name == empty_frame; };
    if (!slots.labels.empty()) {
      slot_models = slots.cross_fit(slot_rounds);
    } else if (!consult || !std::ranges::all_of(counts.front().frames(), is_bare)) {
      throw Error("{}: too few of its verbs occur in the corpus to train on; choose --filter bmp", gold.name);
    }
    for (const Corpus& corpus : corpora) {
      for (const Profile* verb : corpus.training_verbs()) {
        for (const SlotSet& frame : corpus.add_frames(*verb, slot_models, frames.features))
          frames.label(verb->listing->frames.contains(frame), *verb);
      }
    }
  }

  Examples slots;
  std::vector<Booster> slot_models;
  Examples frames;  // over slot scores that are as good as those of unseen verbs, and no better
};

}  // namespace

struct LearnedFilter::Parts {
  proto::Model model;
  std::deque<Corpus> corpora;  // just one
  std::vector<Booster> slot_models;
  std::vector<Booster> frame_models;
};

LearnedFilter::LearnedFilter(const Counts& counts) {
  auto parts = std::make_shared<Parts>();
  parts->model = built_in_model();
  Corpus& corpus = parts->corpora.emplace_back(counts, parts->model, nullptr, false);
  corpus.features.emplace(corpus.profiles, parts->model);
  parts->slot_models.emplace_back(parts->model.slot_trees());
  parts->frame_models.emplace_back(parts->model.frame_trees());
  parts_ = std::move(parts);
}

LearnedFilter::LearnedFilter(const Counts& counts, const Gold& gold) {
  auto parts = std::make_shared<Parts>();
  const Training training({&counts, 1}, gold, true, parts->model, parts->corpora);
  parts->slot_models = training.slot_models;
  parts->frame_models = training.frames.cross_fit(frame_rounds);
  parts_ = std::move(parts);
}

std::vector<proto::Entry> LearnedFilter::entries(const std::vector<const Counts::Verb*>& verbs) const {
  const Corpus& corpus = parts_->corpora.front();
  std::vector<proto::Entry> entries(verbs.size());
  in_parallel(verbs.size(), [&](size_t index) {
    const Profile& profile = corpus.profiles.of(verbs[index]->name);
    Matrix features;
    const std::vector<SlotSet> frames = corpus.add_frames(profile, parts_->slot_models, features);
    entries[index] =
        entry_of(profile, corpus.profiles, frames, predict(parts_->frame_models, features, profile));
  });
  return entries;
}

std::string train_model(std::span<const Counts> corpora, const Gold& gold, const std::string& credit) {
  proto::Model model;
  std::deque<Corpus> prepared;
  const Training training(corpora, gold, false, model, prepared);
  model.set_credit(credit);
  model.set_slot_trees(Booster(training.slots.features, training.slots.labels, 2 * slot_rounds, 0).save());
  model.set_frame_trees(Booster(training.frames.features, training.frames.labels, frame_rounds, 0).save());
  return model.SerializeAsString();
}

}  // namespace ramka
