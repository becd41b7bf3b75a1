#pragma once

#include <optional>

#include "corpus/sentences/sentence.h"
#include "corpus/sentences/words.h"
#include "proto/messages.pb.h"

namespace ramka {

// Gathers the words of one piece of text into sentences and batches, and leaves out the sentences that are
// bad. A place is a pointer into that text.
class Batcher {
 public:
  Batcher(const proto::Piece& piece, std::string_view text, Words& words, bool trees, Sink& sink);

  // `source` is the line or element that the word came from.
  void add(Word word, bool glued, std::string_view source) {
    if (batch_.segments.size() == begin_) start_ = source;
    batch_.segments.push_back(Segment{word.form(), glued || word.glued || glue_next_, word.set()});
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
  void start_document(std::string name, const char* place) {
    batch_.documents.push_back({std::move(name), position_of(place)});
  }
  // Ends the piece. If its file is `cut_off` there, or it has a fault, the open sentence is left out.
  void finish(bool cut_off);

  uint64_t line_of(const char* place);
  [[nodiscard]] bool wants_trees() const { return trees_; }
  [[nodiscard]] bool ends_file() const;
  [[nodiscard]] const proto::Layout& layout() const { return piece_.layout(); }
  Words& words() { return words_; }

 private:
  [[nodiscard]] uint64_t position_of(const char* place) const {
    return piece_.begin() + (place - text_.data());
  }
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
