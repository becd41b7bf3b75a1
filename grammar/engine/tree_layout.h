#pragma once

#include "grammar/engine/word_symbols.h"

namespace ramka {

// A word with this relation makes a set phrase with its head, as "of" does in "because of".
inline constexpr std::string_view fixed_relation = "fixed";

// Turns dependency trees into the items that the first stage reads. Each word that passes the grammar's
// `trees` test becomes a sentence of its own: the word, then each of its children followed by that child's
// children.
class TreeLayout {
 public:
  // Symbols keep only the `needed` facts. They are added to `alphabet`, which must be that of `words`.
  TreeLayout(const Grammar& grammar, const Facts& needed, Alphabet& alphabet, WordSymbols& words)
      : grammar_(grammar), needed_(needed), alphabet_(alphabet), words_(words) {}

  // Replaces `items` by the trees of a batch, which must have arcs.
  void lay_out(const Batch& batch, Items& items);

 private:
  enum class Depth : uint8_t { head, child, grandchild };

  // The symbol of a word in a tree depends on no more than this.
  struct Use {
    SymbolId word;
    AnnotationId relation;
    AnnotationId upos;
    Depth depth;
    bool has_fixed;

    bool operator==(const Use&) const = default;
    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, const Use& self) {
      return Hash::combine(std::move(hash), self.word, self.relation, self.upos, self.depth);
    }
  };

  void add_sentence(const Batch& batch, size_t number, Items& items);
  std::optional<SymbolId> symbol_of(const Batch& batch, size_t segment, Depth depth, bool has_fixed);
  std::optional<SymbolId> work_out(const Use& use, const Vocabulary& vocabulary);

  const Grammar& grammar_;
  Facts needed_;
  Alphabet& alphabet_;
  WordSymbols& words_;

  VocabularyWatch watch_;  // over the next one
  absl::flat_hash_map<Use, std::optional<SymbolId>> symbols_;
};

}  // namespace ramka
