#pragma once

#include "corpus/vocabulary.h"
#include "input/hash.h"
#include "input/text.h"
#include "proto/manifest.pb.h"

namespace ramka {

// A segment of a text format, once parsed: the id of both its form and its reading set.
struct Word {
  uint32_t id : 28;
  bool unknown : 1;   // no tag of it is known
  bool untagged : 1;  // it has none at all
  bool glued : 1;     // it says that no space precedes it
  bool glues_next : 1;
};

// Remembers what each distinct line or XML element was parsed into. Nine segments in ten repeat an earlier
// one byte for byte, and are then neither decoded nor parsed again.
class Words {
 public:
  using Key = XXH128_hash_t;

  // Call before reading a text, and whenever no Word is held: it also forgets everything if that is too much.
  void prepare(const proto::Layout& layout);

  [[nodiscard]] Key key_of(std::string_view bytes) const {
    Key key = XXH3_128bits(bytes.data(), bytes.size());
    key.low64 = (key.low64 ^ layout_hash_) | 1U;
    known_.prefetch(key.low64);
    return key;
  }

  // `parse` turns the decoded bytes into a Word, or throws BadText.
  template <typename Parse>
  Word find(Key key, std::string_view bytes, Parse parse) {
    const auto check = static_cast<uint32_t>(key.high64);
    const auto parsed = [&] { return parse(decoder_.decode(bytes)); };
    const Known known = known_.get(key.low64, [&] { return Known{check, parsed()}; });
    return known.check == check ? known.word : parsed();
  }

  // An empty lemma stands for the form.
  Reading reading(std::string_view form, std::string_view lemma, uint32_t tag);
  // The tag of a CoNLL-U line: its XPOS if that is a Polish positional tag, or else its UPOS and FEATS.
  uint32_t tag_of(std::string_view xpos, std::string_view upos, std::string_view feats,
                  std::string_view lemma);
  Word add(std::string_view form, std::span<const Reading> readings);

  Vocabulary& vocabulary() { return vocabulary_; }
  Decoder& decoder() { return decoder_; }

 private:
  struct Known {
    uint32_t check;
    Word word;
  };

  Vocabulary vocabulary_;
  KeyTable<Known> known_;
  Decoder decoder_;
  std::string layout_;
  uint64_t layout_hash_ = 0;
  bool caseless_ = false;
};

}  // namespace ramka
