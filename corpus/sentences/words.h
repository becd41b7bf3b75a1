#pragma once

#include "corpus/sentences/vocabulary.h"
#include "input/text/text.h"
#include "proto/manifest.pb.h"
#include "runtime/containers/hash.h"

namespace ramka {

// A segment of a text format, once parsed: the id of both its form and its reading set.
struct Word {
  static constexpr unsigned id_bits = 28;
  uint32_t id : id_bits;
  bool unknown : 1;   // no tag of it is known
  bool untagged : 1;  // it has none at all
  bool glued : 1;     // it says that no space precedes it
  bool glues_next : 1;

  [[nodiscard]] FormId form() const { return FormId{id}; }
  [[nodiscard]] SetId set() const { return SetId{id}; }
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
    entries_.prefetch(key.low64);
    return key;
  }

  // `parse` turns the decoded bytes into a Word, or throws BadText.
  template <typename Parse>
  Word find(Key key, std::string_view bytes, Parse parse) {
    const auto check = static_cast<uint32_t>(key.high64);
    const auto parsed = [&] { return parse(decoder_.decode(bytes)); };
    const Entry entry = entries_.get(key.low64, [&] { return Entry{check, parsed()}; });
    return entry.check == check ? entry.word : parsed();
  }

  // An empty lemma stands for the form, and so does `no_lemma` except in a verb.
  Reading reading(std::string_view form, std::string_view lemma, TagId tag);
  // Its tag is the XPOS if that is a Polish positional tag, or else the UPOS and FEATS.
  Reading reading(std::string_view form, std::string_view lemma, std::string_view xpos, std::string_view upos,
                  std::string_view feats);
  Word add(std::string_view form, std::span<const Reading> readings);

  Vocabulary& vocabulary() { return vocabulary_; }
  Decoder& decoder() { return decoder_; }

 private:
  struct Entry {
    uint32_t check;
    Word word;
  };

  Vocabulary vocabulary_;
  KeyTable<Entry> entries_;
  Decoder decoder_;
  std::string layout_;
  uint64_t layout_hash_ = 0;
};

}  // namespace ramka
