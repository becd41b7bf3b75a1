#pragma once

#include <map>

#include "corpus/sentences/sentence.h"
#include "input/text/text.h"

namespace ramka {

// Builds a batch, and a vocabulary of its own, from sentences that are written out in a test.
//
// Spaces part the words, and '|' the readings of a word. A reading is "lemma/tag", or a lemma alone for a
// particle. The form is the first lemma. In a tree, each word ends in its arc, as in
// "dom/subst:sg:acc>2>obj>NOUN".
class WrittenBatch {
 public:
  WrittenBatch() { clear(); }
  WrittenBatch(const WrittenBatch&) = delete;
  WrittenBatch& operator=(const WrittenBatch&) = delete;

  // Removes the sentences, and keeps the vocabulary.
  void clear() { batch_ = {.vocabulary = &vocabulary_, .documents = {{"document"}}}; }

  void add(std::string_view sentence) {
    const auto begin = static_cast<uint32_t>(batch_.segments.size());
    for (const std::string_view word : split(sentence, ' ')) {
      const auto fields = split(word, '>');
      batch_.segments.push_back(segment_of(std::string(fields.front())));
      if (fields.size() == 1) continue;
      batch_.arcs.push_back({static_cast<uint32_t>(std::stoi(std::string(fields.at(1)))),
                             vocabulary_.add_annotation(fields.at(2)),
                             vocabulary_.add_annotation(fields.at(3))});
    }
    batch_.sentences.push_back({begin, static_cast<uint32_t>(batch_.segments.size()), 0, position_++});
  }

  [[nodiscard]] const Batch& batch() const { return batch_; }

 private:
  Segment segment_of(const std::string& word) {
    if (const auto known = segments_.find(word); known != segments_.end()) return known->second;
    std::vector<Reading> readings;
    for (const std::string_view reading : split(word, '|')) {
      const auto fields = split(reading, '/');
      const std::string_view tag = fields.size() > 1 ? fields[1] : "qub";
      readings.push_back({vocabulary_.add_lemma(fields[0]), vocabulary_.add_polish_tag(tag)});
    }
    const auto form = vocabulary_.add_form(vocabulary_.lemma(readings.front().lemma));
    const auto set = vocabulary_.add_set(readings);
    return segments_[word] = Segment{.form = form, .set = set};
  }

  Vocabulary vocabulary_;
  std::map<std::string, Segment> segments_;
  Batch batch_;
  uint64_t position_ = 0;
};

}  // namespace ramka
