#pragma once

#include "lexicon/evaluation/evaluation.h"
#include "query/output/sheet_formats.h"

namespace ramka {

// The table of filters, with the Zipf fit and the mean correlation: all of it as JSON, and otherwise with
// those two beside it, in a table's text or on standard error.
void print_evaluation(const Counts& counts, const Evaluation& evaluation, SheetFormat format);

}  // namespace ramka
