#pragma once

#include "grammar/engine/parser.h"
#include "query/output/json.h"

namespace ramka {

// Describes how the parser read each sentence of its last batch. Segments are numbered from 1 within the
// sentence. With `all_stages`, the phrases are given after every stage, and not only after the last.
std::vector<Json> explain(const Batch& batch, const Parser& parser, const Analysis& analysis,
                          bool all_stages);

// Lays out one sentence that `explain` gave as text for a person.
std::string explanation_text(const Json& sentence);

}  // namespace ramka
