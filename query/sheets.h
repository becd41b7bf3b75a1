#pragma once

// Each result as rows, for the command line and for downloads alike.

#include "lexicon/distributions.h"
#include "lexicon/evaluation.h"
#include "query/sheet.h"
#include "query/verb_view.h"

namespace ramka {

// With `miscue`, it adds every score.
void write_counts(const Counts& counts, std::optional<double> miscue, SheetFormat format,
                  const Output& output);
void write_lexicon(const Counts& counts, const Lexicon& lexicon, SheetFormat format, const Output& output);
void write_walenty(const Lexicon& lexicon, const Output& output);
void write_verb(const VerbView& view, SheetFormat format, const Output& output);
// The verbs that have the frame: those that accept it first.
void write_frame(const Judged& judged, std::string_view frame, size_t limit, SheetFormat format,
                 const Output& output);
void write_evaluation(const Evaluation& evaluation, SheetFormat format, const Output& output);
void write_zipf(const Zipf& zipf, SheetFormat format, const Output& output);
void write_correlations(const Correlations& correlations, SheetFormat format, const Output& output);

}  // namespace ramka
