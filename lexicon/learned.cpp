#include "lexicon/learned.h"

#include <fmt/format.h>

#include "input/error.h"
#include "input/hash.h"
#include "input/unpacked_stream.h"
#include "lexicon/features.h"
#include "lexicon/in_parallel.h"
#include "tally/frame.h"

namespace ramka {

namespace embedded {
extern const std::string_view polish_model;
}

namespace {

constexpr size_t fold_count = 4;
constexpr size_t most_training_verbs = 3600;  // while a user waits
constexpr int slot_rounds = 150;
constexpr int frame_rounds = 100;
constexpr float least_listed = 0.03;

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
    if (slots.labels.empty())
      throw Error("{}: too few of its verbs occur in the corpus to train on; choose --filter bmp", gold.name);
    slot_models = slots.cross_fit(slot_rounds);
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

// The kinds of place that stand out in a verb's uses, each with the phrases that it was seen as.
std::vector<std::pair<std::string_view, std::string>> places_of(const Profile& profile,
                                                                const Profiles& profiles) {
  std::map<std::string_view, float> excess;
  float best = 0;
  for (const auto* kind : {"xp(locat)", "xp(adl)", "xp(abl)", "xp(perl)"}) {
    const SlotId slot = profiles.id(kind);
    excess[kind] = profile.count(slot) / profile.n - profiles.overall_share(slot) * 0.7F;
    best = std::max(best, excess[kind]);
  }
  std::vector<TableRow> slots = profile.verb->slots;
  std::ranges::stable_sort(slots, std::greater{}, occurrences);
  std::vector<std::pair<std::string_view, std::string>> places;
  for (const auto& [kind, own] : excess) {
    if (own < std::max(0.04F, best * 0.4F)) continue;
    std::vector<std::string_view> seen;
    for (const TableRow& slot : slots) {
      const bool notable =
          seen.empty() || static_cast<float>(occurrences(slot)) >= 0.02 * profile.count(profiles.id(kind));
      if (place_realised_by(slot.name) == kind && notable) seen.push_back(slot.name);
    }
    places.emplace_back(kind, fmt::to_string(fmt::join(seen, " ")));
  }
  return places;
}

proto::Entry entry_of(const Profile& profile, const Profiles& profiles, const std::vector<SlotSet>& frames,
                      const std::vector<float>& chances) {
  proto::Entry entry;
  entry.set_verb(std::string(profile.name));
  const auto places = places_of(profile, profiles);
  for (size_t i = 0; i < frames.size(); ++i) {
    // A dictionary that has a frame has its parts.
    float chance = chances[i];
    for (size_t j = 0; j < frames.size() && !frames[i].empty(); ++j) {
      if (std::ranges::includes(frames[j], frames[i])) chance = std::max(chance, chances[j]);
    }
    if (chance < least_listed) continue;
    const auto add = [&](std::string_view place, const std::string& realisations) {
      std::vector<std::string_view> names;
      for (const SlotId slot : frames[i])
        names.push_back(slot == Profiles::place ? place : std::string_view(profiles.name(slot)));
      auto& frame = *entry.add_frames();
      frame.set_frame(frame_of(names));
      frame.set_score(std::round(chance * 1e4) / 1e4);
      frame.set_k(count_in(profile.verb->frames, frame.frame()));
      frame.set_realisations(realisations);
      for (const TableRow& seen : place.empty() ? std::span<const TableRow>() : profile.verb->frames) {
        const bool same_size = std::ranges::count(seen.name, '+') + 1 == std::ssize(names);
        if (same_size && instantiates(seen.name, frame.frame())) frame.set_k(frame.k() + seen.count());
      }
    };
    if (frames[i].empty() || frames[i].front() != Profiles::place) {
      add({}, {});
    } else {
      for (const auto& [kind, realisations] : places) add(kind, realisations);
    }
  }
  return entry;
}

}  // namespace

struct LearnedFilter::Parts {
  proto::Model model;
  std::deque<Corpus> corpora;  // just one
  std::vector<Booster> slot_models;
  std::vector<Booster> frame_models;
};

LearnedFilter::LearnedFilter(const Counts& counts) {
  auto parts = std::make_shared<Parts>();
  MemoryStream packed(embedded::polish_model);
  UnpackedStream unpacked(packed);
  std::string bytes;
  while (unpacked.append_to(bytes, 1U << 20U)) continue;
  if (!parts->model.ParseFromString(bytes)) throw Error("the built-in model is damaged; build ramka again");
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
