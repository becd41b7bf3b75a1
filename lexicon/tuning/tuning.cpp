#include "lexicon/tuning/tuning.h"

#include <algorithm>

#include "runtime/errors/error.h"

namespace ramka {
namespace {

// A cutoff that is tuned on fewer verbs than this would follow their accidents.
constexpr ptrdiff_t enough_to_tune_on = 20;
// The default comes first, so that it wins a tie.
constexpr std::array tried_miscues{default_miscue, 0.0002, 0.001, 0.002, 0.005, 0.015, 0.02, 0.03, 0.05};

}  // namespace

Verbs attested_verbs(const Counts& counts, const Gold& gold) {
  Verbs verbs;
  for (const Counts::Verb& verb : counts.verbs()) {
    if (verb.n > 0 && gold.verbs.contains(verb.name)) verbs.push_back(&verb);
  }
  if (verbs.empty())
    throw Error("{}: none of its verbs occurs in the corpus; check that both are of one language", gold.name);
  std::ranges::stable_sort(verbs, std::greater{}, &Counts::Verb::n);
  return verbs;
}

Verbs frequent_among(const Verbs& verbs) {
  const auto count = std::ranges::count_if(verbs, [](const auto* verb) { return verb->n >= frequent; });
  if (count >= enough_to_tune_on) return {verbs.begin(), verbs.begin() + count};
  return {verbs.begin(), verbs.begin() + std::max(count, (std::ssize(verbs) + 1) / 2)};
}

FittedFilter::FittedFilter(const Counts& counts, Filter filter, const Gold& gold, const Verbs& tuning,
                           Inventory inventory, std::optional<double> miscue)
    : counts_(counts), filter_(filter) {
  if (filter == Filter::learned) learned_.emplace(counts, gold);
  if (filter == Filter::bht) {
    std::vector<std::string_view> training;
    for (const auto& [verb, frames] : gold.verbs) training.emplace_back(verb);
    korhonen_.emplace(counts, gold, training, inventory);
  }
  settings_.fill({info(filter).cutoff, miscue.value_or(default_miscue)});
  if (!info(filter).tunable) return;

  std::vector<double> miscues{settings_.front().miscue};
  if (filter == Filter::bmp && !miscue) miscues.assign(tried_miscues.begin(), tried_miscues.end());
  const Marker marker(counts, gold, inventory);
  for (const double tried : miscues) {
    std::vector<MarkedVerb> marked;
    for (const proto::Entry& entry : scored(tuning, tried)) marked.push_back(marker.mark(entry));
    for (const Band band : bands) {
      Setting& best = settings_.at(static_cast<size_t>(band));
      for (const OperatingPoint& point : sweep(marked, band)) {
        if (point.confusion.f() > best.f) best = {point.cutoff, tried, point.confusion.f()};
      }
    }
  }
}

std::vector<proto::Entry> FittedFilter::scored(const Verbs& verbs, double miscue) const {
  if (learned_) return learned_->entries(verbs);
  const Scorer plain(counts_, filter_, miscue);
  std::vector<proto::Entry> entries;
  for (const auto* verb : verbs) entries.push_back((korhonen_ ? *korhonen_ : plain).entry(*verb));
  return entries;
}

std::vector<proto::Entry> FittedFilter::entries(const Verbs& verbs, Band band) const {
  return scored(verbs, miscue(band));
}

}  // namespace ramka
