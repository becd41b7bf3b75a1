#include "corpus/sentences/words.h"

#include <absl/strings/str_replace.h>

#include <algorithm>

#include "corpus/sentences/sentence.h"
#include "polish/spelling.h"

namespace ramka {

void Words::prepare(const proto::Layout& layout) {
  constexpr size_t most_words = 1'000'000;
  constexpr size_t most_bytes = 48U << 20U;
  // Before the next call, a batch adds a word for each of its segments, and those of sentences that are left
  // out add at most one for every other byte of the piece.
  static_assert(most_words + Batch::full + sentence_limit + largest_piece / 2 < size_t{1} << Word::id_bits);
  if (vocabulary_.set_count() > most_words || vocabulary_.bytes() > most_bytes) {
    vocabulary_ = Vocabulary();
    entries_.clear();
  }
  proto::Layout reading = layout;
  reading.clear_packed();
  reading.clear_root();
  if (std::string bytes = reading.SerializeAsString(); bytes != layout_) {
    decoder_ = Decoder(layout.encoding());
    layout_ = std::move(bytes);
    layout_hash_ = hash64(layout_);
  }
}

Reading Words::reading(std::string_view form, std::string_view lemma, TagId tag) {
  const bool is_form = trim(lemma).empty() || (lemma == no_lemma && !is_verbal(vocabulary_.tag(tag)));
  return {vocabulary_.add_lemma(is_form ? form : without_clitics(lemma, form)), tag};
}

Reading Words::reading(std::string_view form, std::string_view lemma, std::string_view xpos,
                       std::string_view upos, std::string_view feats) {
  const bool is_class = !contains(xpos, ":");
  // CoNLL-X has the class alone there, and its values in place of features: "subst", "sg|acc|f".
  const bool has_values = is_class && feats != "_" && !feats.empty() && !contains(feats, "=");
  const TagId positional =
      has_values
          ? vocabulary_.add_polish_tag(absl::StrReplaceAll(fmt::format("{}:{}", xpos, feats), {{"|", ":"}}))
          : vocabulary_.add_polish_tag(xpos);
  // Some taggers put only the class into XPOS, in capitals.
  const bool is_whole = has_values || !is_class || to_lower(xpos) == xpos;
  if (vocabulary_.tag(positional).any() && is_whole) return reading(form, lemma, positional);
  const Tag tag = universal_tag(upos, feats, without_clitics(lemma, form));
  return reading(form, lemma, tag.any() ? vocabulary_.add_tag(tag) : positional);
}

Word Words::add(std::string_view form, std::span<const Reading> readings) {
  const auto is_known = [&](const Reading& reading) { return vocabulary_.tag(reading.tag).any(); };
  vocabulary_.add_form(form);
  return {.id = number_of(vocabulary_.add_set(readings)),
          .unknown = !readings.empty() && std::ranges::none_of(readings, is_known),
          .untagged = readings.empty()};
}

}  // namespace ramka
