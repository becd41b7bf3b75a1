#pragma once

#include "corpus/sentences/sentence.h"
#include "grammar/engine/cache_limits.h"

namespace ramka {

// Gives the lemma of a reading set that has a rank, or an empty string if the set has no readings.
std::string_view lemma_by_rank(const Vocabulary& vocabulary, SetId set, LemmaRank rank);

// Tells a cache that is keyed by the ids of a vocabulary when to forget them.
class VocabularyWatch {
 public:
  // Tells whether this is another vocabulary than at the last call.
  bool is_new(const Vocabulary& vocabulary) {
    return std::exchange(identity_, vocabulary.identity()) != vocabulary.identity();
  }

 private:
  uint64_t identity_ = 0;
};

// Gives words the symbols that the first stage reads, working on each reading set once.
class WordSymbols {
 public:
  // Symbols keep only the `needed` facts. They are added to `alphabet`, which must be empty.
  WordSymbols(const Grammar& grammar, const Facts& needed, Alphabet& alphabet);

  // Must be called for each batch, before the other functions are given its sets.
  void start(const Vocabulary& vocabulary);
  // Replaces `items` by the batch's segments, in the order of the text.
  void lay_out(const Batch& batch, Items& items);

  SymbolId symbol_of(SetId set) {
    if (!by_set_[number_of(set)].is_worked_out()) [[unlikely]] {
      by_set_[number_of(set)] = work_out(set);
    }
    return by_set_[number_of(set)].symbol;
  }
  // Gives the first head class that fits a set, whose symbol must have been asked for.
  [[nodiscard]] HeadClassId class_of(SetId set) const { return by_set_[number_of(set)].head_class; }

 private:
  // There is an entry for each reading set, read at random, so it is packed into 32 bits.
  struct Entry {
    static constexpr unsigned symbol_bits = 24;
    SymbolId symbol : symbol_bits;
    HeadClassId head_class : 8;

    // A new entry is all zeros, and no word has the symbol of the edge.
    [[nodiscard]] bool is_worked_out() const { return symbol != SymbolId::edge; }
  };
  static_assert(sizeof(Entry) == sizeof(uint32_t) && ids_fit(symbol_weight, Entry::symbol_bits));

  enum class ListsId : uint32_t { none = 0 };  // of a combination of the grammar's lemma lists

  // A sketch is all that rules can see of a reading. Words with the same sketches have the same entry.
  struct Sketch {
    LemmaRank rank;
    TagId tag;
    ListsId lists;
    bool capital;
    bool digits;

    bool operator==(const Sketch&) const = default;
    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, const Sketch& self) {
      return Hash::combine(std::move(hash), self.rank, self.tag, self.lists);
    }
  };

  Entry work_out(SetId set);
  [[nodiscard]] Sketch sketch_of(std::string_view lemma, LemmaRank rank, TagId tag) const;
  Entry entry_of(const std::vector<Sketch>& sketches);

  const Grammar& grammar_;
  Facts needed_;
  Alphabet& alphabet_;
  Interner<Facts, ListsId> lists_;
  absl::flat_hash_map<std::string, ListsId> lists_by_lemma_;

  const Vocabulary* vocabulary_ = nullptr;
  VocabularyWatch watch_;  // over the next two
  HugeVector<Entry> by_set_;
  absl::flat_hash_map<std::vector<Sketch>, Entry> by_sketches_;
  std::vector<Sketch> sketches_;  // kept only for its memory
};

}  // namespace ramka
