#pragma once

#include "lexicon/counts/counts.h"
#include "lexicon/evaluation/evaluation.h"

namespace ramka {

// One HTML file that needs no other: the summary and plots of all counts, and an evaluation if there is
// `gold`.
std::string report_of(const std::string& store, const Counts& counts, const Gold* gold, Inventory inventory);

}  // namespace ramka
