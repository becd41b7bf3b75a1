#include "cli/terminal/explanation.h"

#include <fmt/format.h>

#include "cli/terminal/console.h"

namespace ramka {
namespace {

Json stretch(const Batch& batch, size_t sentence, size_t first, size_t last) {
  const size_t begin = batch.sentences[sentence].begin;
  if (last < first) std::swap(first, last);  // a tree's members need not be in order
  return {
      {"text", running_text(std::span(batch.segments).subspan(first, last - first + 1), *batch.vocabulary)},
      {"first", first - begin + 1},
      {"last", last - begin + 1}};
}

// Gives a symbol's labels and cases, such as "NP:acc", or nothing if it has no label.
std::string label_of(const Symbol& symbol, const Grammar& grammar) {
  Facts facts;
  for (const auto& reading : symbol.readings) facts |= reading.facts;
  std::vector<std::string_view> labels;
  std::vector<std::string_view> own_cases;
  for (const auto& [name, fact] : grammar.labels) {
    if (facts[fact]) labels.emplace_back(name);
  }
  for (size_t fact = cases.first; fact < cases.first + cases.count; ++fact) {
    if (facts[fact]) own_cases.push_back(feature_name(fact));
  }
  if (labels.empty()) return {};
  return fmt::format("{}{}{}", fmt::join(labels, "+"), own_cases.empty() ? "" : ":",
                     fmt::join(own_cases, "."));
}

void add_stage(std::vector<Json>& sentences, const Batch& batch, const Parser& parser, size_t stages) {
  const std::string name = stages == 0 ? "segments" : parser.grammar().stages[stages - 1].name;
  for (Json& sentence : sentences)
    sentence["stages"].push_back({{"stage", name}, {"phrases", Json::array()}});
  const Items& items = parser.items(stages);
  for (size_t i = 0, sentence = 0; i < items.size; ++i) {
    const Symbol& symbol = parser.symbol(stages, items.symbols[i]);
    if (symbol.is_edge()) {
      sentence = items.spans[i].next_sentence();
      continue;
    }
    Json phrase = stretch(batch, sentence, items.spans[i].first, items.spans[i].last);
    phrase["label"] = label_of(symbol, parser.grammar());
    sentences[sentence]["stages"].back()["phrases"].push_back(std::move(phrase));
  }
}

Json json_of(const Observation& observation, const Batch& batch, const Analysis& analysis,
             const Names& names) {
  const size_t begin = batch.sentences[observation.sentence].begin;
  Json json{{"verb", names.verbs[observation.verb]},
            {"frame", observation.is_aside() ? Json() : Json(names.frames[observation.frame])},
            {"head", observation.span.head - begin + 1},
            {"slots", Json::array()},
            {"notes", Json::array()}};
  for (const Filler& filler : analysis.fillers_of(observation)) {
    if (filler.note) {
      json["notes"].push_back(names.slots[filler.slot].substr(1));
      continue;
    }
    Json& slot =
        json["slots"].emplace_back(stretch(batch, observation.sentence, filler.span.first, filler.span.last));
    slot["slot"] = names.slots[filler.slot];
    slot["head"] = filler.span.head - begin + 1;
  }
  return json;
}

}  // namespace

std::vector<Json> explain(const Batch& batch, const Parser& parser, const Analysis& analysis,
                          bool all_stages) {
  std::vector<Json> sentences;
  for (const Sentence& sentence : batch.sentences) {
    const auto segments = std::span(batch.segments).subspan(sentence.begin, sentence.end - sentence.begin);
    sentences.push_back({{"text", running_text(segments, *batch.vocabulary)},
                         {"segments", segments.size()},
                         {"document", batch.documents[sentence.document].name},
                         {"stages", Json::array()},
                         {"observations", Json::array()},
                         {"asides", Json::array()},
                         {"dropped", Json::array()}});
  }
  const size_t last = parser.grammar().stages.size();
  for (size_t stages = all_stages ? std::min<size_t>(1, last) : last; stages <= last; ++stages)
    add_stage(sentences, batch, parser, stages);
  for (const Observation& observation : analysis.observations) {
    sentences[observation.sentence][observation.is_aside() ? "asides" : "observations"].push_back(
        json_of(observation, batch, analysis, parser.names()));
  }
  for (const Drop& drop : analysis.drops) {
    sentences[drop.sentence]["dropped"].emplace_back(
        stretch(batch, drop.sentence, drop.first, drop.last))["reason"] = parser.names().reasons[drop.reason];
  }
  return sentences;
}

std::string explanation_text(const Json& sentence) {
  const auto text_of = [](const Json& json, const char* key) { return json[key].get<std::string>(); };
  std::string text = styled(text_of(sentence, "text"), Style::bold) + "\n";
  for (const Json& stage : sentence["stages"]) {
    text += "  " + (sentence["stages"].size() > 1 ? text_of(stage, "stage") : "phrases") + ":";
    for (const Json& phrase : stage["phrases"]) {
      const std::string label = text_of(phrase, "label");
      text += label.empty() ? " " + text_of(phrase, "text")
                            : fmt::format(" [{} {}]", styled(label, Style::cyan), text_of(phrase, "text"));
    }
    text += "\n";
  }
  for (const Json& observation : sentence["observations"]) {
    text += fmt::format("  observed: {} {}\n", text_of(observation, "verb"),
                        styled(text_of(observation, "frame"), Style::green));
    for (const Json& slot : observation["slots"])
      text += fmt::format("    {}: {}\n", text_of(slot, "slot"), text_of(slot, "text"));
  }
  for (const Json& drop : sentence["dropped"])
    text += fmt::format("  dropped ({}): {}\n", text_of(drop, "reason"), text_of(drop, "text"));
  return text + "\n";
}

}  // namespace ramka
