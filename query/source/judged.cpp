#include "query/source/judged.h"

#include <algorithm>

namespace ramka {
namespace {

// Fills the request from the stored lexicon, and tells whether that has the scores already.
bool adopt_stored(FilterRequest& request, const proto::Status& status) {
  const proto::Filtering& stored = status.filtering();
  if (!status.has_filtering()) return false;
  const Filter filter = filter_named(stored.filter());
  if (request.gold != nullptr ? request.recipe(status.settings()) != stored.recipe()
                              : request.filter.value_or(filter) != filter)
    return false;
  if (request.miscue && *request.miscue != stored.miscue()) {
    request.filter = filter;  // which refuses it, unless it is bmp
    return false;
  }
  request = {filter, request.cutoff.value_or(stored.cutoff())};
  if (filter == Filter::bmp) request.miscue = stored.miscue();
  return true;
}

}  // namespace

Filter filter_at_hand(const proto::Status& status) {
  return status.has_filtering() ? filter_named(status.filtering().filter()) : Filter::bmp;
}

const proto::Entry& Judged::entry(std::string_view verb) const {
  const auto found = std::ranges::lower_bound(lexicon.entries, verb, {}, &proto::Entry::verb);
  return found != lexicon.entries.end() && found->verb() == verb ? *found : proto::Entry::default_instance();
}

void Judged::move_cutoff(double cutoff) {
  if (cutoff == lexicon.filtering.cutoff()) return;
  lexicon.filtering.set_cutoff(cutoff);
  for (proto::Entry& entry : lexicon.entries) {
    for (auto& frame : *entry.mutable_frames()) frame.set_accepted(frame.score() >= cutoff);
  }
}

Judged fetch_judged(const Source& source, proto::Question question, FilterRequest request) {
  question.set_frame_totals(true);
  question.set_all_entries(question.all_counts());
  Counts counts(source.ask(question));
  const bool stored = adopt_stored(request, counts.status());
  if (!stored && !question.all_counts() && !request.filter && request.gold == nullptr)
    request.filter = filter_at_hand(counts.status());
  const Filter filter = stored ? *request.filter : request.filter_for(counts.status().settings());

  Lexicon lexicon;
  if (stored && !info(filter).self_contained) {
    lexicon.entries.assign(counts.answer().entries().begin(), counts.answer().entries().end());
    std::ranges::sort(lexicon.entries, {}, &proto::Entry::verb);
    for (proto::Entry& entry : lexicon.entries) judge(entry, *request.cutoff);
  } else {
    if (!question.all_counts() && (request.gold != nullptr || !info(filter).self_contained)) {
      question.set_all_counts(true);
      counts = Counts(source.ask(question));
    }
    lexicon = make_lexicon(counts, request, Keep::all);
  }
  if (stored) {
    lexicon.filtering = counts.status().filtering();
    lexicon.filtering.set_cutoff(*request.cutoff);
  }
  return {std::move(counts), std::move(lexicon)};
}

}  // namespace ramka
