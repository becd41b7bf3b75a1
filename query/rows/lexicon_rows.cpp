#include "query/rows/lexicon_rows.h"

namespace ramka {

void write_lexicon(const Counts& counts, const Lexicon& lexicon, Sheet& sheet) {
  sheet.begin({"verb", "frame", "k", "n", "score", "realisations"});
  for (const proto::Entry& entry : lexicon.entries) {
    const uint64_t n = counts.find(entry.verb())->n;
    for (const auto& frame : entry.frames()) {
      if (frame.accepted())
        sheet.add({entry.verb(), frame.frame(), frame.k(), n, frame.score(), frame.realisations()});
    }
  }
  sheet.finish();
}

}  // namespace ramka
