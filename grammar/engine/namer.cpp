#include "grammar/engine/namer.h"

#include <absl/strings/str_replace.h>

#include "grammar/engine/tree_layout.h"
#include "input/text/text.h"
#include "tally/sums/frame.h"

namespace ramka {
namespace {

// This stands for a case, a lemma or a word that is not there.
constexpr std::string_view blank = "_";

// The key of a filled template holds, from the top: a set bit, which keeps it from being 0; the template; the
// lemma's rank; whether the name is a literal; and 32 bits for that literal or for the lemma's reading set.
constexpr unsigned template_bits = 20;
constexpr unsigned rank_bits = 10;
static_assert(1 + template_bits + rank_bits + 1 + 32 == 64);
static_assert(CacheLimits().lemma_ranks <= 1U << rank_bits);

constexpr uint64_t template_key(TemplateId text, LemmaRank lemma, bool literal, uint32_t source) {
  uint64_t key = uint64_t{1} << template_bits | number_of(text);
  key = key << rank_bits | number_of(lemma);
  key = key << 1U | static_cast<uint64_t>(literal);
  return key << 32U | source;
}

bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

std::string case_of(const Facts& facts) {
  for (const FeatureRange range : {cases, foreign_cases}) {
    for (size_t fact = range.first; fact < range.first + range.count; ++fact) {
      if (facts[fact]) return std::string(feature_name(fact));
    }
  }
  return std::string(blank);
}

// Blanks out the characters by which corpus text could pass for the syntax of a frame.
std::string plain(std::string text) {
  const auto is_syntax = [](char c) { return holds("+,;:(){}#", {&c, 1}); };
  std::ranges::replace_if(text, is_syntax, blank.front());
  return text.empty() ? std::string(blank) : text;
}

}  // namespace

void Namer::start(const Batch& batch) {
  batch_ = &batch;
  if (watch_.is_new(*batch.vocabulary)) {
    filled_templates_.clear();
    first_verbs_.clear();
  }
  first_verbs_.resize(batch.vocabulary->set_count(), unknown_verb);
}

ActionText Namer::prepare(std::string text, const Facts& facts) {
  absl::StrReplaceAll({{std::string(case_field), case_of(facts)}}, &text);
  if (!holds(text, name_field) && !holds(text, fixed_field)) return names_.slots.id_of(text);
  const TemplateId id = templates_.id_of(text);
  if (constexpr uint32_t most = 1U << template_bits; number_of(id) >= most) {
    throw Error("the grammar's roles have over {} texts with {} or {}, counting each case; use fewer",
                grouped(most), name_field, fixed_field);
  }
  return id;
}

// Gives the forms of the `fixed` dependents that follow a segment.
std::string Namer::fixed_words(uint16_t segment) const {
  const Vocabulary& vocabulary = *batch_->vocabulary;
  std::string words;
  for (size_t i = segment + 1; i < batch_->arcs.size(); ++i) {
    if (vocabulary.annotation(batch_->arcs[i].relation) != fixed_relation) break;
    if (!words.empty()) words += ' ';
    words += to_lower(vocabulary.form(batch_->segments[i].form));
  }
  return words;
}

SlotNameId Namer::filled_in(TemplateId text, Span span, LemmaRank lemma) {
  const bool literal = span.has_literal_name();
  const uint32_t source =
      literal ? number_of(span.literal_name()) : number_of(batch_->segments[span.name].set);
  const auto fill = [&] {
    const std::string name = literal ? grammar_.literal_names[source]
                                     : to_lower(lemma_by_rank(*batch_->vocabulary, SetId{source}, lemma));
    const std::string fixed = literal ? std::string() : fixed_words(span.name);
    return names_.slots.id_of(absl::StrReplaceAll(
        templates_[text],
        {{std::string(name_field), plain(name)}, {std::string(fixed_field), plain(fixed)}}));
  };
  // The key says nothing of the words that follow in a tree, and has no room for a high rank.
  const bool depends_on_tree = !batch_->arcs.empty() && holds(templates_[text], fixed_field);
  if (depends_on_tree || number_of(lemma) >= remembered_ranks_) return fill();
  return filled_templates_.get(template_key(text, lemma, literal, source), fill);
}

SlotNameId Namer::slot_aside(SlotNameId aside, SlotNameId slot) {
  return slots_aside_.get(pair_key(aside, slot),
                          [&] { return names_.slots.id_of(names_.slots[aside] + " " + names_.slots[slot]); });
}

VerbId Namer::verb_of(SetId set, LemmaRank lemma) {
  const std::string_view name = lemma_by_rank(*batch_->vocabulary, set, lemma);
  return name.empty() || name == no_lemma ? nameless : names_.verbs.id_of(std::string(name));
}

VerbId Namer::joined(VerbId verb, SlotNameId word) {
  return joined_verbs_.get(pair_key(verb, word), [&] {
    const std::string suffix = " " + names_.slots[word];
    if (holds(names_.verbs[verb] + " ", suffix + " ")) return verb;
    return names_.verbs.id_of(names_.verbs[verb] + suffix);
  });
}

VerbId Namer::prefixed(VerbId verb, SlotNameId particle) {
  return prefixed_verbs_.get(pair_key(verb, particle), [&] {
    const std::string& prefix = names_.slots[particle];
    return names_.verbs[verb].starts_with(prefix) ? verb : names_.verbs.id_of(prefix + names_.verbs[verb]);
  });
}

FrameId Namer::extended(FrameId frame, SlotNameId slot) {
  return extended_frames_.get(pair_key(frame, slot), [&] {
    auto slots = slots_of(names_.frames[frame]);
    slots.emplace_back(names_.slots[slot]);
    return names_.frames.id_of(frame_of(std::move(slots)));
  });
}

}  // namespace ramka
