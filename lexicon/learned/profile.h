#pragma once

#include <array>
#include <optional>

#include "lexicon/learned/listing.h"
#include "polish/kinship.h"

namespace ramka {

// One verb as the learned filter sees it.
struct Profile {
  struct Use {
    float count = 0;
    std::vector<float> columns;  // positions, then head classes
  };
  struct Relative {
    const Profile* profile;
    float likeness;  // of their uses, from -1 to 1

    // Spelling alone pairs some verbs that are unrelated, so a partner's clauses are pooled with a verb's own
    // only if the two are used alike.
    [[nodiscard]] bool is_pooled() const { return likeness > 0.5F; }
  };
  // The kinds of relative. Only those of the second kind differ from the verb in being reflexive.
  enum Group {
    partners,          // the same stem, which mostly means the other aspect
    partners_of_twin,  // the same stem
    family,            // the same base under any prefix
    prefix_mates,      // the dictionary's verbs with the same prefix
    neighbours,        // any of the dictionary's verbs
    group_count
  };

  std::string_view name;
  const Counts::Verb* verb = nullptr;  // null if only the dictionary has it
  float n = 0;
  bool reflexive = false;
  Kinship kinship;
  absl::flat_hash_map<SlotId, Use> uses;  // of slots and notes
  std::vector<std::pair<SlotSet, float>> frames;
  std::vector<float> shape;  // its shares of the model's signals against the usual ones, as a unit vector
  const Profile* twin = nullptr;
  std::array<std::vector<Relative>, group_count> relatives;  // the likest first
  std::optional<Listing> listing;

  // Gives the number of its clauses with a slot or a note, which may be `unknown`.
  [[nodiscard]] float count(SlotId slot) const {
    const auto use = uses.find(slot);
    return use == uses.end() ? 0 : use->second.count;
  }
  // Gives its index in what is kept apart for plain verbs, 0, and reflexive ones, 1.
  [[nodiscard]] size_t side() const { return reflexive ? 1 : 0; }
  // Tells whether both the corpus and the dictionary have it.
  [[nodiscard]] bool can_teach() const { return listing && n > 0; }
};

// What a dictionary's entries serve for: only as the right answers in training, or also as evidence about
// related verbs.
enum class Entries { labels, consulted };

}  // namespace ramka
