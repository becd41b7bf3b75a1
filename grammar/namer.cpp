#include "grammar/namer.h"

#include <absl/strings/str_replace.h>

#include "grammar/word_symbols.h"
#include "input/text.h"

namespace ramka {
namespace {

constexpr uint64_t key_of(uint64_t high, uint32_t low) { return (high + 1) << 32U | low; }

std::string case_of(const Facts& facts) {
  for (const FeatureRange range : {cases, foreign_cases}) {
    for (size_t fact = range.first; fact < range.first + range.count; ++fact) {
      if (facts[fact]) return std::string(feature_name(fact));
    }
  }
  return "_";
}

// Corpus text must not pass for the syntax of a frame.
std::string plain(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return std::string_view("+,;:(){}#").find(c) != std::string_view::npos; }, '_');
  return text.empty() ? "_" : text;
}

}  // namespace

void Namer::start(const Batch& batch) {
  batch_ = &batch;
  if (std::exchange(identity_, batch.vocabulary->identity()) != batch.vocabulary->identity()) {
    slots_.clear();
    first_verbs_.clear();
  }
  first_verbs_.resize(batch.vocabulary->set_count());
}

Namer::Template Namer::prepare(std::string text, const Facts& facts) {
  absl::StrReplaceAll({{"{case}", case_of(facts)}}, &text);
  const bool complete = text.find('{') == std::string::npos;
  return {(complete ? names_.slots : templates_).id_of(text), complete};
}

std::string Namer::fixed_words(uint16_t segment) const {
  std::string words;
  for (size_t i = segment + 1;
       i < batch_->arcs.size() && batch_->vocabulary->annotation(batch_->arcs[i].relation) == "fixed"; ++i) {
    words += (words.empty() ? "" : " ") + to_lower(batch_->vocabulary->form(batch_->segments[i].form));
  }
  return plain(words);
}

uint32_t Namer::filled_in(uint32_t text, uint16_t name, uint32_t lemma) {
  const bool literal = (name & Span::literal) != 0;
  const uint32_t source = literal ? name ^ Span::literal : batch_->segments[name].set;
  const auto fill = [&] {
    const std::string word =
        literal ? grammar_.names[source] : to_lower(lemma_by_rank(*batch_->vocabulary, source, lemma));
    return names_.slots.id_of(absl::StrReplaceAll(
        templates_[text], {{"{name}", plain(word)}, {"{fixed}", literal ? "_" : fixed_words(name)}}));
  };
  constexpr uint32_t ranks = 1024;
  if (lemma >= ranks || (!batch_->arcs.empty() && templates_[text].find("{fixed}") != std::string::npos))
    return fill();
  return slots_.get(key_of((text * ranks + lemma) * 2ULL + (literal ? 1 : 0), source), fill);
}

uint32_t Namer::aside(uint32_t prefix, uint32_t slot) {
  return asides_.get(key_of(prefix, slot),
                     [&] { return names_.slots.id_of(names_.slots[prefix] + " " + names_.slots[slot]); });
}

uint32_t Namer::verb_of(uint16_t segment, uint32_t lemma) {
  const auto name = lemma_by_rank(*batch_->vocabulary, batch_->segments[segment].set, lemma);
  return names_.verbs.id_of(name.empty() ? "_" : std::string(name));
}

uint32_t Namer::joined(uint32_t verb, uint32_t particle) {
  return joins_.get(key_of(verb, particle), [&] {
    const std::string suffix = " " + names_.slots[particle];
    const bool present = (names_.verbs[verb] + " ").find(suffix + " ") != std::string::npos;
    return present ? verb : names_.verbs.id_of(names_.verbs[verb] + suffix);
  });
}

uint32_t Namer::extended(uint32_t frame, uint32_t slot) {
  return frames_.get(key_of(frame, slot), [&] {
    auto slots = slots_of(names_.frames[frame]);
    slots.emplace_back(names_.slots[slot]);
    return names_.frames.id_of(frame_of(std::move(slots)));
  });
}

}  // namespace ramka
