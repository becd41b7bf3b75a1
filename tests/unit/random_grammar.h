#pragma once

#include <fmt/format.h>

#include <random>

#include "input/text/text.h"

namespace ramka {

// Writes random rule files, and random sentences in the notation of WrittenBatch, the same for the same seed.
class RandomGrammar {
 public:
  explicit RandomGrammar(unsigned seed) : random_(seed) {}

  std::string rule_file(bool trees) {
    trees_ = trees;
    std::string text = trees ? "trees <VERB> | fin;\n" : "";
    text += "class person = m1; class listed = {na dom};\nstage labels; [A: adv adv]; [B: conj conj];\n";
    for (size_t stages = 1 + below(3); stages > 0; --stages) {
      text += "stage s;\n";
      for (size_t rules = 1 + below(4); rules > 0; --rules) text += rule() + ";\n";
    }
    text += "roles; fin -> verb; conj -> mark M, break keep N; adv -> mark N;\n";
    for (size_t roles = 3 + below(4); roles > 0; --roles) {
      text += test();
      text += " -> " + actions() + ";\n";
    }
    return text + "subst | prep -> slot '{name}:{case}';";
  }

  // Makes up the words of the next sentences. Some of their lemmas are taken from `listed`.
  void renew_words(const std::vector<std::string>& listed) {
    constexpr size_t word_count = 50;  // few enough for the sentences to repeat them
    words_.clear();
    while (words_.size() < word_count) {
      std::string word = reading(listed);
      while (one_in(3)) word += "|" + reading(listed);
      words_.push_back(word);
    }
  }

  std::string sentence(bool tree) {
    std::vector<std::string> words(1 + below(10));
    std::vector<size_t>
        placed;  // the words are hung in the tree from a random one on, so that it has no cycle
    const size_t root = below(words.size());
    for (size_t count = 0; count < words.size(); ++count) {
      const size_t i = (root + count) % words.size();
      words[i] = words_[below(words_.size())];
      if (!tree) continue;
      words[i] += fmt::format(">{}>", placed.empty() ? 0 : placed[below(placed.size())] + 1);
      words[i] += i > 0 && one_in(5)
                      ? "fixed"
                      : any("obj obl obl:arg case case mark xcomp ccomp expl:pv aux:pass nummod:gov");
      words[i] += ">" + any("VERB VERB NOUN ADJ");
      placed.push_back(i);
    }
    return fmt::to_string(fmt::join(words, " "));
  }

 private:
  // Each draw has a statement of its own, since compilers differ on the order in which operands are
  // evaluated.
  size_t below(size_t bound) { return random_() % bound; }
  bool one_in(size_t count) { return below(count) == 0; }
  std::string any(std::string_view choices, char separator = ' ') {
    const auto parts = split(choices, separator);
    return std::string(parts[below(parts.size())]);
  }

  std::string reading(const std::vector<std::string>& listed) {
    if (one_in(4))
      return any(",/interp ,/interp ./interp (/interp )/interp i/conj że/conj się nie 7/dig x/nonsense");
    const std::string word_class = any("subst subst subst adj adj prep prep fin fin inf ppas ger num adv");
    std::string text =
        one_in(3) ? listed[below(listed.size())] : any("na z do dom Dom Ala być móc który a+b");
    text += "/" + word_class;
    if (word_class == "inf" || word_class == "adv") return text;
    if (word_class != "prep") text += any(":sg :sg :pl :sg.pl");
    if (word_class == "fin") return text + any(":ter :pri");
    text += any(":nom :gen :acc :acc :inst :nom.acc :gen.dat.loc");
    return word_class == "prep" ? text : text + any(":m1 :f :f :m1.m3");
  }

  std::string test() {
    if (trees_ && one_in(3)) return any("Head Child Grandchild Fixed <obl> <obl:arg> <case> <NOUN>");
    return any(
        "subst,subst,adj,adj,prep,num,any,A,B,!A,!subst,acc,sg,capital,'dom',{na z},subst & !nom,(adj | "
        "ppas),edge,(prep | edge)",
        ',');
  }

  // Gives a sequence that cannot match nothing. The marks '^' and '@' can stand only `in_phrase`.
  std::string sequence(int depth, bool in_phrase) {
    const size_t size = 1 + below(3);
    const size_t needed = below(size);
    std::string text;
    for (size_t i = 0; i < size; ++i) {
      if (in_phrase) text += any("^,@,,", ',');
      text += any("=,~,,", ',');
      if (depth > 0 && one_in(4)) {
        text += "(" + sequence(depth - 1, in_phrase);
        text += " | " + sequence(depth - 1, in_phrase) + ")";
      } else {
        text += test();
      }
      text += any(i == needed ? " , , ,+ ,+? " : " ,* ,? ,? ,*? ,?? ", ',');
    }
    return text;
  }

  std::string rule() {
    std::string text = one_in(8) ? "edge " : "";
    if (one_in(4)) text += sequence(0, false);
    do {
      text += "[" + any("A,B,A B,+A,+,B 'one',A 'Two',skip", ',');
      text += ": " + sequence(1, true) + "] ";
    } while (one_in(6));
    if (one_in(6)) text += sequence(0, false);
    if (one_in(6)) text += "(edge any)? ";  // which must not reach into the next sentence
    return one_in(3) ? text + "/ " + sequence(0, false) : text;
  }

  // A role gets at most one `mark`, and gets it first.
  std::string actions() {
    std::vector<std::string> list;
    if (one_in(3)) list.push_back(any("mark M,mark N,mark N if M,mark M N unless N", ','));
    do {
      list.push_back(
          any("slot '{name}',slot '{name} {fixed}',slot 'np({case})',slot 's',note 'n {name}',join "
              "'{name}',prefix '{name}',"
              "verb,share,drop 'd',aside 'g',open,close,break,break keep M",
              ','));
      list.back() += any(",,, if M, unless N, if N & !M", ',');
    } while (one_in(2));
    return fmt::to_string(fmt::join(list, ", "));
  }

  std::mt19937 random_;
  bool trees_ = false;
  std::vector<std::string> words_;
};

}  // namespace ramka
