#include "lexicon/filters/filter.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "polish/built_in_model.h"
#include "runtime/errors/error.h"

namespace ramka {

Filter filter_named(std::string_view name) {
  const auto* found = std::ranges::find(filters, name, &FilterInfo::name);
  if (found != filters.end()) return found->filter;
  std::vector<std::string_view> names;
  std::ranges::transform(filters, std::back_inserter(names), &FilterInfo::name);
  throw UsageError("there is no filter '{}'; choose from {}", name, fmt::join(names, ", "));
}

bool has_built_in_model(const proto::Settings& settings) {
  return settings.grammar_name() == built_in_model_grammar;
}

Filter default_filter(const proto::Settings& settings) {
  return has_built_in_model(settings) ? Filter::learned : Filter::bmp;
}

double score_of(Filter filter, const Hypothesis& hypothesis, double miscue) {
  switch (filter) {
    case Filter::bmp:
    case Filter::bht: return binomial_miscue(hypothesis, miscue);
    case Filter::mle: return relative_frequency(hypothesis);
    case Filter::t: return t_score(hypothesis);
    case Filter::difference: return probability_difference(hypothesis);
    case Filter::lr:
    case Filter::llr: return likelihood_ratio(hypothesis);
    case Filter::ratio: return probability_ratio(hypothesis);
    case Filter::none: return static_cast<double>(hypothesis.k);
    case Filter::learned: break;
  }
  throw Error("the learned filter does not score single hypotheses");
}

Scorer::Scorer(const Counts& counts, const Gold& gold, const std::vector<std::string_view>& training,
               Inventory inventory)
    : counts_(counts), filter_(Filter::bht), inventory_(inventory) {
  for (const auto verb : training) {
    for (const std::string& frame : gold.frames_of(verb, inventory)) ++share_taking_[frame];
  }
  for (auto& [frame, share] : share_taking_) share /= static_cast<double>(training.size());
}

double Scorer::score(const Counts::Verb& verb, const TableRow& frame) const {
  const Hypothesis hypothesis = counts_.hypothesis(verb, frame);
  if (filter_ != Filter::bht) return score_of(filter_, hypothesis, miscue_);
  const auto taking = share_taking_.find(project(frame.name, inventory_));
  const double lacking = taking == share_taking_.end() ? 1 : 1 - taking->second;
  return score_of(filter_, hypothesis,
                  lacking * static_cast<double>(hypothesis.f) / static_cast<double>(hypothesis.total));
}

proto::Entry Scorer::entry(const Counts::Verb& verb, double floor) const {
  proto::Entry entry;
  entry.set_verb(std::string(verb.name));
  // A verb's many rare frames share a few values of k, and so their binomial scores.
  std::map<uint64_t, double> by_count;
  const auto score_once = [&](const TableRow& frame) {
    if (filter_ != Filter::bmp) return score(verb, frame);
    const auto [known, added] = by_count.try_emplace(frame.count());
    if (added) known->second = score(verb, frame);
    return known->second;
  };
  for (const TableRow& frame : verb.frames) {
    const double points = score_once(frame);
    if (points < floor) continue;
    auto& scored = *entry.add_frames();
    scored.set_frame(std::string(frame.name));
    scored.set_k(frame.count());
    scored.set_score(points);
  }
  return entry;
}

void judge(proto::Entry& entry, double cutoff) {
  auto& frames = *entry.mutable_frames();
  for (auto& frame : frames) frame.set_accepted(frame.score() >= cutoff);
  std::sort(frames.pointer_begin(), frames.pointer_end(), [](const auto* a, const auto* b) {
    return std::tuple(b->score(), b->k(), std::string_view(a->frame())) <
           std::tuple(a->score(), a->k(), std::string_view(b->frame()));
  });
}

}  // namespace ramka
