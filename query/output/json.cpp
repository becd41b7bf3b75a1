#include "query/output/json.h"

#include "input/text/text.h"
#include "query/views/caveat.h"
#include "tally/coverage/problems.h"

namespace ramka {
namespace {

Json score_json(double score) { return std::isinf(score) ? Json(score > 0 ? "inf" : "-inf") : Json(score); }

Json json_of(const ExampleView& example) {
  Json parts = Json::array();
  for (const auto& part : example.parts) {
    parts.push_back({{"text", part.text}});
    if (!part.role.empty()) parts.back()["role"] = part.role;
  }
  return {{"text", example.text()}, {"parts", parts}, {"source", example.source}};
}

Json json_of(const FrameView& frame) {
  Json json{{"frame", frame.frame},
            {"k", frame.k},
            {"within", frame.within},
            {"score", frame.score ? score_json(*frame.score) : Json()},
            {"accepted", is_accepted(frame.verdict)},
            {"verdict", wording_of(frame.verdict)},
            {"documents", frame.spread.documents},
            {"documents_estimated", frame.spread.estimated},
            {"examples", Json::array()}};
  json["predicted"] = frame.verdict == Verdict::predicted;
  if (!frame.realisations.empty()) json["realisations"] = frame.realisations;
  if (frame.in_gold) json["in_gold"] = *frame.in_gold;
  for (const ExampleView& example : frame.examples) json["examples"].push_back(json_of(example));
  return json;
}

Json json_of(const SlotView& slot) {
  Json heads = Json::array();
  for (const HeadWord& head : slot.heads) heads.push_back({{"lemma", head.lemma}, {"count", head.count}});
  return {{"slot", slot.slot},
          {"count", slot.count},
          {"heads_estimated", slot.estimated},
          {"heads_sampled", slot.estimated ? heads_kept : slot.count},
          {"heads", heads}};
}

template <typename Items>
Json array_of(const Items& items) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(json_of(item));
  return array;
}

}  // namespace

std::string dump(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json json_of(const Cell& cell) {
  if (const auto* count = std::get_if<uint64_t>(&cell)) return *count;
  if (const auto* score = std::get_if<double>(&cell)) return score_json(*score);
  if (const auto* rounded = std::get_if<Rounded>(&cell)) return score_json(rounded->value);
  return cell.index() == 0 ? Json() : Json(text_of(cell));
}

void JsonSheet::write_row(std::span<const Cell> row) {
  Json& object = rows.emplace_back();
  for (size_t i = 0; i < row.size(); ++i) object[columns()[i]] = json_of(row[i]);
}

Json json_of(const proto::Filtering& filtering) {
  Json json{{"filter", filtering.filter()}, {"cutoff", score_json(filtering.cutoff())}};
  if (filtering.miscue() > 0) json["miscue"] = filtering.miscue();
  if (!filtering.gold().empty()) json["gold"] = filtering.gold();
  return json;
}

Json json_of(const proto::Status& status) {
  const proto::Settings& settings = status.settings();
  Json json{{"complete", is_complete(status)},
            {"running", status.running()},
            {"coverage", coverage_of(status)},
            {"caveat", caveat_of(status)},
            {"segments", status.totals().segments()},
            {"sentences", status.totals().sentences()},
            {"observations", status.totals().observations()},
            {"files", status.files()},
            {"files_done", status.files_done()},
            {"bytes", status.bytes()},
            {"bytes_done", status.bytes_done()},
            {"commits", status.commits()},
            {"dropped", Json::object()},
            {"left_out", Json::array()},
            {"workers", Json::array()},
            {"settings", {{"grammar", settings.grammar_name()}, {"evidence", settings.evidence()}}},
            {"lexicon", status.has_filtering() ? json_of(status.filtering()) : Json()},
            {"counted", status.counted()},
            {"files_passed_over", status.passed_over()}};
  if (status.allows_overlap()) json["settings"]["allow_overlap"] = true;
  if (settings.has_format()) json["settings"]["input_format"] = settings.format();
  if (!settings.encoding().empty()) json["settings"]["encoding"] = settings.encoding();
  if (!settings.columns().empty()) json["settings"]["columns"] = settings.columns();
  for (const TableRow& reason : rows_of(status.totals().dropped()))
    json["dropped"][std::string(reason.name)] = reason.count();
  for (const proto::Problem& problem : status.problems()) {
    Json places = Json::array();
    for (const auto& place : problem.places())
      places.push_back({{"file", place.path()}, {"line", place.line()}, {"detail", place.detail()}});
    json["left_out"].push_back({{"cause", wording_of(problem.cause(), problem.terms())},
                                {"count", problem.count()},
                                {"places", places},
                                {"message", describe(problem)}});
  }
  for (const proto::WorkerState& worker : status.workers()) {
    json["workers"].push_back(
        {{"name", worker.name()}, {"segments", worker.segments()}, {"chunks", worker.chunks()}});
  }
  return json;
}

Json json_of(const VerbView& view) {
  return {{"verb", view.verb},
          {"n", view.n},
          {"lexicon", json_of(view.filtering)},
          {"caveat", caveat_of(view.status)},
          {"frames", array_of(view.frames)},
          {"frames_not_shown", view.frames_not_shown},
          {"slots", array_of(view.slots)},
          {"twin", view.twin ? Json{{"verb", view.twin->verb}, {"n", view.twin->n}} : Json()},
          {"in_gold", view.in_gold ? Json(*view.in_gold) : Json()},
          {"suggestions", [&] {
             Json verbs = Json::array();
             for (const VerbCount& verb : view.suggestions)
               verbs.push_back({{"verb", verb.verb}, {"n", verb.n}});
             return verbs;
           }()}};
}

Json json_of(const Evaluation& evaluation) {
  Json results = Json::array();
  for (const Evaluation::Result& result : evaluation.results) {
    const Confusion& confusion = result.confusion;
    Json& json = results.emplace_back(Json{{"filter", info(result.filter).name},
                                           {"band", band_name(result.band)},
                                           {"precision", confusion.precision()},
                                           {"recall", confusion.recall()},
                                           {"f", confusion.f()},
                                           {"f_low", result.f_low},
                                           {"f_high", result.f_high},
                                           {"tp", confusion.true_positives},
                                           {"fp", confusion.false_positives},
                                           {"fn", confusion.false_negatives},
                                           {"cutoff", score_json(result.cutoff)}});
    if (result.filter == Filter::bmp) json["miscue"] = result.miscue;
    for (const OperatingPoint& point : result.curve) {
      json["curve"].push_back({{"cutoff", score_json(point.cutoff)},
                               {"precision", point.confusion.precision()},
                               {"recall", point.confusion.recall()}});
    }
  }
  return {{"training_verbs", evaluation.training_verbs},
          {"test_verbs", evaluation.test_verbs},
          {"note", caveat_of(evaluation)},
          {"results", results}};
}

Json json_of(const Zipf& zipf) {
  Json points = Json::array();
  for (size_t rank = 1; rank <= zipf.ranked.size();
       rank = rank == zipf.ranked.size() ? rank + 1 : std::min(rank + 1 + rank / 25, zipf.ranked.size())) {
    points.push_back(
        {{"rank", rank}, {"frame", zipf.ranked[rank - 1].name}, {"count", zipf.ranked[rank - 1].count()}});
  }
  return {{"frames", zipf.ranked.size()},
          {"exponent", zipf.exponent},
          {"scale", zipf.scale},
          {"r_squared", zipf.r_squared},
          {"points", points}};
}

Json json_of(const Correlations& correlations) {
  Json verbs = Json::array();
  for (const auto& [verb, correlation] : correlations.verbs)
    verbs.push_back({{"verb", verb->name}, {"n", verb->n}, {"spearman", correlation}});
  return {{"mean", correlations.mean}, {"frames", correlations.frames}, {"verbs", verbs}};
}

}  // namespace ramka
