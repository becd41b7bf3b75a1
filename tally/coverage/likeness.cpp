#include "tally/coverage/likeness.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <map>

#include "runtime/containers/hash.h"

namespace ramka {
namespace {

// Single sentences recur in any corpus, so files are compared by shingles: runs of three sentences. Each file
// is known by its marks, the shingles with the smallest hashes, and these are looked for in all the others.
constexpr size_t shingle_width = 3;
constexpr size_t marks_kept = 32;
// Fewer sentences than this can be alike by chance, as greetings are.
constexpr size_t least_telling = 5;
// A mark that more files have is a formula, and is followed only for the first of them.
constexpr size_t most_owners = 8;

// Walks through a file's sentences.
class Shingler {
 public:
  // Returns the shingle that ends with this sentence.
  uint64_t add(uint32_t sentence) {
    const uint64_t shingle = hash64(sentence, hash64(last_two_, 1));
    last_two_ = last_two_ << 32U | sentence;
    so_far_ = hash64(sentence, hash64(so_far_, 2));
    return shingle;
  }
  // A hash of all the sentences up to here.
  [[nodiscard]] uint64_t so_far() const { return so_far_; }

 private:
  static_assert(shingle_width == 3);
  uint64_t last_two_ = 0;
  uint64_t so_far_ = 0;
};

struct Mark {
  uint64_t shingle;
  uint32_t so_far;  // where it first stands; another file that has the same there begins alike up to it
  uint32_t text;
  size_t place;  // the number of that sentence
};

struct Text {
  std::string file;
  bool opening = false;
  size_t sentences = 0;
  uint64_t digest = 0;
  uint64_t forms = 0;
  size_t marks = 0;
  bool repeats_another = false;
};

// Which of one text's marks another has.
struct Hits {
  std::vector<uint64_t> shingles;
  size_t in_opening = 0;
  size_t last_place = 0;  // in their own text
};

bool overlap(const Text& part, const Text& whole, const Hits& hits) {
  const size_t found = hits.shingles.size();
  if (part.opening || whole.opening) return found * 2 >= part.marks;
  const size_t later = found - hits.in_opening;
  // Marks may crowd into a shared opening by chance, so they must also reach far into the text.
  const bool nearly_all =
      found == part.marks || (found * 10 >= part.marks * 9 && hits.last_place * 5 >= part.sentences * 4);
  const bool but_for_one_sentence = later > 0 && found + shingle_width >= part.marks;
  const bool half_of_the_rest = later >= least_telling && later * 2 >= part.marks - hits.in_opening;
  return found >= least_telling && (nearly_all || but_for_one_sentence || half_of_the_rest);
}

// Whether four fifths of a text are sentences of texts that are each too short to tell anything.
bool is_joined(const Text& whole, size_t borrowed) {
  return whole.sentences >= least_telling && borrowed * 5 >= whole.sentences * 4;
}

class Finder {
 public:
  proto::Likenesses find(const PrintScan& scan) {
    scan([this](const proto::Prints& prints) { learn(prints); });
    keep_marks();
    index_marks();
    compare_forms();
    scan([this](const proto::Prints& prints) { search(prints); });
    report_hits();
    return std::move(found_);
  }

 private:
  void learn(const proto::Prints& prints) {
    if (texts_.empty() || texts_.back().file != prints.file()) {
      keep_marks();
      texts_.push_back({prints.file(), prints.opening()});
      shingler_ = {};
      first_sentences_.clear();
    }
    for (const uint32_t sentence : prints.sentences()) {
      if (first_sentences_.size() < least_telling) first_sentences_.push_back(sentence);
      const uint64_t shingle = shingler_.add(sentence);
      const size_t place = ++texts_.back().sentences;
      if (smallest_.size() == marks_kept && shingle >= smallest_.rbegin()->first) continue;
      smallest_.try_emplace(shingle, Mark{shingle, static_cast<uint32_t>(shingler_.so_far()),
                                          static_cast<uint32_t>(texts_.size() - 1), place});
      if (smallest_.size() > marks_kept) smallest_.erase(std::prev(smallest_.end()));
    }
    texts_.back().forms += prints.forms();
    texts_.back().digest = shingler_.so_far();
  }

  // Ends the last text. Of those that are the same, only the first is compared with others.
  void keep_marks() {
    const auto smallest = std::exchange(smallest_, {});
    if (smallest.empty()) return;
    const auto number = static_cast<uint32_t>(texts_.size() - 1);
    Text& text = texts_.back();
    if (!text.opening) {
      const auto [first, added] = first_with_digest_.try_emplace(text.digest, number);
      text.repeats_another = !added;
      if (!added) return add_to_group(first->second, text);
      if (text.sentences < least_telling) {
        for (const uint32_t sentence : first_sentences_) short_text_with_.try_emplace(sentence, number);
      }
    }
    for (const auto& [shingle, mark] : smallest) marks_.push_back(mark);
  }

  void add_to_group(uint32_t first, const Text& text) {
    proto::Likenesses::Group*& group = groups_[first];
    if (group == nullptr) {
      group = found_.add_same();
      group->add_files(texts_[first].file);
      group->set_is_short(text.sentences < least_telling);
    }
    group->add_files(text.file);
  }

  void index_marks() {
    std::ranges::sort(marks_, {}, [](const Mark& mark) { return std::pair(mark.shingle, mark.text); });
    for (size_t i = 0; i < marks_.size(); ++i) {
      const size_t first = first_mark_.try_emplace(marks_[i].shingle, i).first->second;
      if (i - first < most_owners) ++texts_[marks_[i].text].marks;
    }
  }

  // Finds the same words with other ends of sentences, or in another order, which shingles miss.
  void compare_forms() {
    absl::flat_hash_map<uint64_t, const Text*> by_forms;
    for (const Text& text : texts_) {
      if (text.opening || text.repeats_another || text.forms == 0) continue;
      const Text& first = *by_forms.try_emplace(text.forms, &text).first->second;
      if (&first != &text && std::max(first.sentences, text.sentences) >= least_telling) report(text, first);
    }
  }

  void report(const Text& part, const Text& whole) {
    proto::Likenesses::Pair& pair = *found_.add_overlapping();
    pair.set_part(part.file);
    pair.set_whole(whole.file);
  }

  void search(const proto::Prints& prints) {
    if (searched_ == 0 || texts_[searched_ - 1].file != prints.file()) {
      report_hits();
      ++searched_;
      shingler_ = {};
    }
    if (texts_[searched_ - 1].repeats_another) return;
    for (const uint32_t sentence : prints.sentences()) {
      if (const auto owner = short_text_with_.find(sentence); owner != short_text_with_.end()) {
        ++borrowed_;
        lender_ = owner->second;
      }
      const auto first = first_mark_.find(shingler_.add(sentence));
      if (first == first_mark_.end()) continue;
      const size_t end = std::min(marks_.size(), first->second + most_owners);
      for (size_t i = first->second; i < end && marks_[i].shingle == first->first; ++i) note_hit(marks_[i]);
    }
  }

  void note_hit(const Mark& mark) {
    if (mark.text == searched_ - 1) return;
    Hits& hits = hits_[mark.text];
    if (std::ranges::count(hits.shingles, mark.shingle) > 0) return;
    hits.shingles.push_back(mark.shingle);
    hits.last_place = std::max(hits.last_place, mark.place);
    if (mark.so_far == static_cast<uint32_t>(shingler_.so_far())) ++hits.in_opening;
  }

  // Ends the search of one text.
  void report_hits() {
    for (const auto& [part, hits] : std::exchange(hits_, {})) {
      if (overlap(texts_[part], texts_[searched_ - 1], hits)) report(texts_[part], texts_[searched_ - 1]);
    }
    const size_t borrowed = std::exchange(borrowed_, 0);
    if (borrowed > 0 && is_joined(texts_[searched_ - 1], borrowed))
      report(texts_[lender_], texts_[searched_ - 1]);
  }

  std::vector<Text> texts_;
  Shingler shingler_;
  proto::Likenesses found_;

  // The first scan.
  std::map<uint64_t, Mark> smallest_;      // the last text's marks
  std::vector<uint32_t> first_sentences_;  // of the last text
  absl::flat_hash_map<uint64_t, uint32_t> first_with_digest_;
  absl::flat_hash_map<uint32_t, proto::Likenesses::Group*> groups_;  // by their first text

  // The second.
  std::vector<Mark> marks_;                                  // by shingle
  absl::flat_hash_map<uint64_t, uint32_t> first_mark_;       // of each shingle
  size_t searched_ = 0;                                      // texts, with the current one
  std::map<uint32_t, Hits> hits_;                            // in the current text, by the marks' owner
  absl::flat_hash_map<uint32_t, uint32_t> short_text_with_;  // each sentence of the short texts
  size_t borrowed_ = 0;  // sentences of the current text that are among those
  uint32_t lender_ = 0;  // a short text that has one
};

}  // namespace

proto::Likenesses find_likenesses(const PrintScan& scan) { return Finder().find(scan); }

}  // namespace ramka
