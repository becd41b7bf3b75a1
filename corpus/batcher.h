#pragma once

#include <optional>

#include "corpus/sentence.h"
#include "corpus/words.h"
#include "proto/messages.pb.h"

namespace ramka {

inline constexpr std::string_view cut_off_cause =
    "the file is cut off here, and only its whole sentences are counted; fetch it again and count with "
    "--fresh";
inline constexpr std::string_view unknown_tags_cause =
    "the tags are not those of IPI PAN, NKJP, Morfeusz 2 or UD; check the tagset, and the columns with "
    "--columns";
inline constexpr std::string_view untagged_cause = "the text is not tagged; run a tagger on it first";
inline constexpr std::string_view no_lemma_cause = "a verb has no lemma; run the tagger with its lemmatiser";
inline constexpr std::string_view no_tree_cause =
    "the grammar needs dependency trees and the text has none; parse it into CoNLL-U, or choose another "
    "--grammar";
inline constexpr std::string_view long_text_cause = "a line or an XML text is over the limit of 1 MB";

// Gathers the words of one piece of text into sentences and batches, and leaves out the sentences that are
// bad. A place is a pointer into that text.
class Batcher {
 public:
  Batcher(const proto::Piece& piece, std::string_view text, Words& words, bool trees, Sink& sink);

  // `source` is the line or element that the word came from.
  void add(Word word, bool glued, std::string_view source) {
    if (batch_.segments.size() == begin_) start_ = source;
    batch_.segments.push_back({word.id, glued || word.glued || glue_next_, word.id});
    glue_next_ = word.glues_next;
    if (word.unknown || word.untagged) [[unlikely]] {
      note_doubtful(word, source);
    }
  }
  void add_arc(Arc arc) { batch_.arcs.push_back(arc); }
  // The open sentence will be left out, under the first fault that it had.
  void reject(const BadText& fault, const char* place);
  void report(const BadText& fault, const char* place);
  void end_sentence();
  void start_document(std::string name) { batch_.documents.push_back(std::move(name)); }
  // Ends the piece. If its file is `cut_off` there, or it has a fault, the open sentence is left out.
  void finish(bool cut_off);

  uint64_t line_of(const char* place);
  [[nodiscard]] bool wants_trees() const { return trees_; }
  [[nodiscard]] bool ends_file() const;
  [[nodiscard]] const proto::Layout& layout() const { return piece_.layout(); }
  Words& words() { return words_; }

 private:
  void note_doubtful(Word word, std::string_view source);
  void check_sentence();
  void drop_sentence();
  void flush();

  const proto::Piece& piece_;
  std::string_view text_;
  Words& words_;
  bool trees_;
  Sink& sink_;
  Batch batch_;

  size_t begin_ = 0;  // of the open sentence
  std::string_view start_;
  std::string_view first_unknown_;
  size_t unknown_ = 0;
  size_t untagged_ = 0;
  bool glue_next_ = false;
  std::optional<BadText> fault_;
  const char* fault_place_ = nullptr;

  const char* counted_;  // lines are counted only on demand, up to here
  uint64_t line_;
};

}  // namespace ramka
