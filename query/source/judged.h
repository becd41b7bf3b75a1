#pragma once

#include "lexicon/lexicon.h"
#include "query/source/source.h"

namespace ramka {

// Counts and their verdicts, from one snapshot.
struct Judged {
  Counts counts;
  Lexicon lexicon;

  // Empty if there is none.
  [[nodiscard]] const proto::Entry& entry(std::string_view verb) const;
  // Gives new verdicts on the same scores.
  void move_cutoff(double cutoff);
};

// Asks `question`, and whatever more the filter needs. A request for nothing else gets the filter of the
// store's own lexicon. While the store has none, a question about single verbs gets `bmp`, which needs no
// other verb.
Judged fetch_judged(const Source& source, proto::Question question, FilterRequest request);

// The filter of the store's lexicon or, while it has none, `bmp`, which needs no other verb's counts.
Filter filter_at_hand(const proto::Status& status);

}  // namespace ramka
