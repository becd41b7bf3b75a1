#pragma once

// Each result as rows, for the command line and for downloads alike.

#include "lexicon/evaluation/distributions.h"
#include "lexicon/evaluation/evaluation.h"
#include "query/rows/lexicon_rows.h"
#include "query/views/verb_view.h"

namespace ramka {

// With `miscue`, it adds every score.
void write_counts(const Counts& counts, std::optional<double> miscue, Sheet& sheet);
void write_walenty(const Lexicon& lexicon, const Output& output);
void write_verb(const VerbView& view, Sheet& sheet);
// The verbs that have the frame: those that accept it first.
void write_frame(const Judged& judged, std::string_view frame, size_t limit, Sheet& sheet);
void write_evaluation(const Evaluation& evaluation, Sheet& sheet);
void write_zipf(const Zipf& zipf, Sheet& sheet);
void write_correlations(const Correlations& correlations, Sheet& sheet);

}  // namespace ramka
