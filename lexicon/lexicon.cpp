#include "lexicon/lexicon.h"

#include <fmt/format.h>

#include "lexicon/tuning/tuning.h"
#include "polish/built_in_model.h"
#include "runtime/containers/hash.h"
#include "runtime/errors/error.h"

namespace ramka {

// Raised with every change to the lexicon that the same counts, options and model give.
constexpr int lexicon_version = 3;

Filter FilterRequest::filter_for(const proto::Settings& settings) const {
  const Filter chosen = filter.value_or(default_filter(settings));
  if (miscue && chosen != Filter::bmp)
    throw UsageError("--miscue belongs to the filter bmp, not to {}; add --filter bmp, or leave it out",
                     info(chosen).name);
  if (gold == nullptr && chosen == Filter::bht)
    throw UsageError("the filter bht needs a dictionary: give --gold FILE to `ramka run` or `ramka lexicon`");
  if (gold == nullptr && chosen == Filter::learned && !has_built_in_model(settings)) {
    throw UsageError(
        "the built-in model serves only the grammar polish; to train one for {}, give --gold FILE to `ramka "
        "run` or `ramka lexicon`",
        settings.grammar_name());
  }
  return chosen;
}

std::string FilterRequest::recipe(const proto::Settings& settings) const {
  const std::string options =
      fmt::format("{} {} {} {} {}", lexicon_version, info(filter_for(settings)).name,
                  cutoff ? fmt::to_string(*cutoff) : "", miscue.value_or(0), static_cast<int>(inventory));
  const bool built_in = gold == nullptr && filter_for(settings) == Filter::learned;
  return Digest()
      .add(options)
      .add(gold != nullptr ? gold->hash : "")
      .add(built_in ? packed_built_in_model() : "")
      .bytes();
}

Lexicon make_lexicon(const Counts& counts, const FilterRequest& request, Keep keep) {
  const Filter filter = request.filter_for(counts.status().settings());
  double cutoff = request.cutoff.value_or(info(filter).cutoff);
  double miscue = request.miscue.value_or(default_miscue);
  Verbs verbs;
  for (const Counts::Verb& verb : counts.verbs()) {
    if (verb.n > 0) verbs.push_back(&verb);
  }
  Lexicon lexicon;
  // A cutoff that is given means little under a miscue probability that is tuned.
  if (request.gold != nullptr && !(request.cutoff && info(filter).self_contained)) {
    const FittedFilter fitted(counts, filter, *request.gold,
                              frequent_among(attested_verbs(counts, *request.gold)), request.inventory,
                              request.miscue);
    cutoff = request.cutoff.value_or(fitted.cutoff());
    miscue = fitted.miscue();
    lexicon.entries = fitted.entries(verbs);
    lexicon.filtering.set_gold(request.gold->name);
  } else if (filter == Filter::learned) {
    lexicon.entries = LearnedFilter(counts).entries(verbs);
  } else {
    const Scorer scorer(counts, filter, miscue);
    for (const auto* verb : verbs)
      lexicon.entries.push_back(keep == Keep::all ? scorer.entry(*verb) : scorer.entry(*verb, cutoff));
  }
  for (proto::Entry& entry : lexicon.entries) judge(entry, cutoff);
  lexicon.filtering.set_filter(std::string(info(filter).name));
  lexicon.filtering.set_cutoff(cutoff);
  if (filter == Filter::bmp) lexicon.filtering.set_miscue(miscue);
  lexicon.filtering.set_recipe(request.recipe(counts.status().settings()));
  return lexicon;
}

}  // namespace ramka
