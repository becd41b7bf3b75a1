#pragma once

#include <nlohmann/json.hpp>

#include "lexicon/evaluation/distributions.h"
#include "lexicon/evaluation/evaluation.h"
#include "query/rows/sheet.h"
#include "query/views/verb_view.h"

namespace ramka {

using Json = nlohmann::ordered_json;

// Bytes that are not UTF-8, as in some paths, become U+FFFD.
std::string dump(const Json& json, int indent = -1);

// Gathers rows as an array of objects.
class JsonSheet : public Sheet {
 public:
  Json rows = Json::array();

 private:
  void write_row(std::span<const Cell> row) override;
};

Json json_of(const Cell& cell);
Json json_of(const proto::Status& status);
Json json_of(const proto::Filtering& filtering);
// An example is given as `text`, and as `parts` that spell it: each has its `text` and, if marked, a `role`.
Json json_of(const VerbView& view);
Json json_of(const Evaluation& evaluation);
// Its points are thinned out to be evenly spaced on a log axis.
Json json_of(const Zipf& zipf);
Json json_of(const Correlations& correlations);

}  // namespace ramka
