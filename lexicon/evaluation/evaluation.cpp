#include "lexicon/evaluation/evaluation.h"

#include <algorithm>

#include "lexicon/tuning/tuning.h"
#include "polish/reflexive.h"
#include "runtime/containers/hash.h"
#include "runtime/errors/error.h"

namespace ramka {
namespace {

// The paper trains on so many verbs, and tests on as many others.
constexpr size_t drawn_verbs = 100;
// The 95% interval of F leaves out a fortieth of the resamplings at each end.
constexpr size_t resamplings = 1000;
constexpr size_t tail = resamplings / 40;

struct Split {
  Verbs training;
  Verbs test;
};

// One verb from each of `count` equal stretches of the frequency ranking.
Verbs draw_evenly(const Verbs& ranking, size_t count, std::mt19937_64& random) {
  count = std::min(count, ranking.size());
  Verbs drawn;
  for (size_t i = 0; i < count; ++i) {
    const size_t begin = i * ranking.size() / count;
    drawn.push_back(ranking[begin + random() % ((i + 1) * ranking.size() / count - begin)]);
  }
  return drawn;
}

Split draw_split(const Verbs& attested, const Protocol& protocol) {
  std::mt19937_64 random(protocol.seed);
  Split split{.training =
                  draw_evenly(frequent_among(attested), std::min(drawn_verbs, attested.size() / 2), random)};
  std::set<std::string_view> taken;
  for (const auto* verb : split.training) taken.insert(without_reflexive(verb->name));
  Verbs others = attested;
  std::erase_if(others, [&](const auto* verb) {
    return taken.contains(without_reflexive(verb->name)) || verb->n < protocol.min_count;
  });
  split.test = draw_evenly(others, drawn_verbs, random);
  return split;
}

std::vector<Split> fold_splits(const Verbs& attested, const Protocol& protocol) {
  std::map<std::pair<uint64_t, std::string_view>, size_t>
      folds;  // by lemma, in an order that the seed shuffles
  const auto key = [&](const Counts::Verb* verb) {
    const auto lemma = without_reflexive(verb->name);
    return std::pair(hash64(lemma, protocol.seed), lemma);
  };
  for (const auto* verb : attested) folds[key(verb)];
  for (size_t dealt = 0; auto& [lemma, fold] : folds) fold = dealt++ % protocol.folds;
  std::vector<Split> splits(std::min(protocol.folds, folds.size()));
  for (size_t fold = 0; fold < splits.size(); ++fold) {
    for (const auto* verb : attested) {
      if (folds[key(verb)] != fold) splits[fold].training.push_back(verb);
      if (folds[key(verb)] == fold && verb->n >= protocol.min_count) splits[fold].test.push_back(verb);
    }
    splits[fold].training = frequent_among(splits[fold].training);
  }
  return splits;
}

// All that one filter gave in one band, over all splits.
struct Record {
  std::vector<MarkedVerb> verbs;
  std::vector<Confusion> confusions;
  std::vector<std::pair<double, double>> settings;  // cutoff and miscue
};

Evaluation::Result summarise(Filter filter, Band band, Record& record, uint64_t seed) {
  std::ranges::sort(record.settings);
  const auto [cutoff, miscue] = record.settings[record.settings.size() / 2];
  Evaluation::Result result{filter, band, cutoff, miscue};
  for (const Confusion& verb : record.confusions) result.confusion += verb;

  std::mt19937_64 random(seed);
  std::vector<double> resampled(resamplings);
  for (double& f : resampled) {
    Confusion sample;
    for (size_t i = 0; i < record.confusions.size(); ++i)
      sample += record.confusions[random() % record.confusions.size()];
    f = sample.f();
  }
  std::ranges::sort(resampled);
  result.f_low = resampled[tail];
  result.f_high = resampled[resamplings - 1 - tail];

  if (band != Band::all) return result;
  for (const OperatingPoint& point : sweep(record.verbs, band)) {
    if (result.curve.empty() || point.confusion.recall() >= result.curve.back().confusion.recall() + 1)
      result.curve.push_back(point);
  }
  return result;
}

}  // namespace

Evaluation evaluate(const Counts& counts, const Gold& gold, const Protocol& protocol) {
  const Verbs attested = attested_verbs(counts, gold);
  const std::vector<Split> splits =
      protocol.folds > 0 ? fold_splits(attested, protocol) : std::vector{draw_split(attested, protocol)};
  Evaluation evaluation{.training_verbs = splits.front().training.size()};
  for (const Split& split : splits) evaluation.test_verbs += split.test.size();
  if (evaluation.training_verbs == 0 || evaluation.test_verbs == 0) {
    throw Error(
        "{}: too few of its verbs occur in the corpus to train on some and test on others; count more text",
        gold.name);
  }
  if (protocol.folds == 0 &&
      (evaluation.training_verbs < drawn_verbs || evaluation.test_verbs < drawn_verbs ||
       splits.front().training.back()->n < frequent)) {
    evaluation.least_uses = splits.front().training.back()->n;
  }

  std::vector<Filter> chosen = protocol.filters;
  if (chosen.empty()) std::ranges::transform(filters, std::back_inserter(chosen), &FilterInfo::filter);
  const Marker marker(counts, gold, protocol.inventory);
  std::vector<std::array<Record, bands.size()>> records(chosen.size());
  for (const Split& split : splits) {
    Gold visible = gold;
    for (const auto* verb : split.test) {
      visible.verbs.erase(std::string(verb->name));
      visible.verbs.erase(twin_of(verb->name));
    }
    for (size_t i = 0; i < chosen.size(); ++i) {
      const FittedFilter fitted(counts, chosen[i], visible, split.training, protocol.inventory);
      std::vector<proto::Entry> entries;
      for (const Band band : bands) {
        if (band == Band::all || chosen[i] == Filter::bmp) entries = fitted.entries(split.test, band);
        Record& record = records[i].at(static_cast<size_t>(band));
        record.settings.emplace_back(fitted.cutoff(band), fitted.miscue(band));
        for (const proto::Entry& entry : entries) {
          record.confusions.push_back(
              record.verbs.emplace_back(marker.mark(entry)).confusion(band, fitted.cutoff(band)));
        }
      }
    }
  }
  for (const Band band : bands) {
    for (size_t i = 0; i < chosen.size(); ++i) {
      evaluation.results.push_back(
          summarise(chosen[i], band, records[i].at(static_cast<size_t>(band)), protocol.seed));
    }
  }
  return evaluation;
}

}  // namespace ramka
