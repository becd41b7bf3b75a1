#include "corpus/sentences/words.h"

#include <algorithm>

#include "corpus/sentences/sentence.h"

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
    caseless_ = layout.caseless();
  }
}

Reading Words::reading(std::string_view form, std::string_view lemma, TagId tag) {
  return {vocabulary_.add_lemma(trim(lemma).empty() ? form : lemma), tag};
}

TagId Words::tag_of(std::string_view xpos, std::string_view upos, std::string_view feats,
                    std::string_view lemma) {
  const TagId positional = vocabulary_.add_polish_tag(xpos);
  // Some taggers put only the class into XPOS, in capitals.
  const bool class_only = xpos.find(':') == std::string_view::npos && to_lower(xpos) != xpos;
  if (vocabulary_.tag(positional).any() && !class_only) return positional;
  Tag tag = universal_tag(upos, feats, lemma);
  if (caseless_) remove_case(tag);
  return tag.any() ? vocabulary_.add_tag(tag) : positional;
}

Word Words::add(std::string_view form, std::span<const Reading> readings) {
  const auto is_known = [&](const Reading& reading) { return vocabulary_.tag(reading.tag).any(); };
  vocabulary_.add_form(form);
  return {.id = number_of(vocabulary_.add_set(readings)),
          .unknown = !readings.empty() && std::ranges::none_of(readings, is_known),
          .untagged = readings.empty()};
}

}  // namespace ramka
