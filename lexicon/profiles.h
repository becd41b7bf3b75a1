#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <optional>

#include "lexicon/counts.h"
#include "lexicon/gold.h"
#include "lexicon/kinship.h"
#include "proto/model.pb.h"
#include "tally/interner.h"

namespace ramka {

using SlotId = uint32_t;
using SlotSet = std::vector<SlotId>;  // ascending

// A verb's dictionary entry, with every kind of place as one slot.
struct Listing {
  absl::flat_hash_set<SlotId> slots;
  absl::flat_hash_set<SlotSet> frames;
};

// One verb as the learned filter sees it.
struct Profile {
  struct Use {
    float count = 0;
    std::vector<float> columns;  // positions, then head classes
  };
  struct Relative {
    const Profile* profile;
    float likeness;  // of their uses, from -1 to 1
  };
  // Aspect partners; the same with or without "się" reversed; the same base; the same prefix; any verb.
  enum Group { partners, partners_of_twin, family, prefix_mates, neighbours, group_count };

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

  [[nodiscard]] float count(SlotId slot) const {
    const auto use = uses.find(slot);
    return use == uses.end() ? 0 : use->second.count;
  }
};

// The profiles of all verbs of a corpus and a dictionary.
class Profiles {
 public:
  // Stands for any phrase that can realise a place or a direction.
  static constexpr SlotId place = 0;

  // Without `consult`, verbs are not told of others' entries, which then serve only as labels.
  Profiles(const Counts& counts, const proto::Model& model, const Gold* gold, bool consult);

  [[nodiscard]] const std::deque<Profile>& all() const { return profiles_; }
  [[nodiscard]] const Profile& of(std::string_view verb) const { return *by_name_.at(verb); }
  [[nodiscard]] const std::string& name(SlotId slot) const { return slots_[slot]; }
  [[nodiscard]] SlotId slot_count() const { return slots_.size(); }
  // Of a slot that may be unknown; its count is then 0 for every verb.
  [[nodiscard]] SlotId id(std::string_view slot) const;
  [[nodiscard]] const std::vector<SlotId>& signals() const { return signals_; }
  // Over all observations.
  [[nodiscard]] float overall_share(SlotId slot) const {
    return slot < totals_.size() ? totals_[slot] / total_ : 0;
  }
  [[nodiscard]] float total() const { return total_; }
  [[nodiscard]] bool consults() const { return consults_; }

 private:
  SlotId intern(std::string_view slot);
  Profile& profile(std::string_view name);
  void add_uses(Profile& profile, const Counts::Verb& verb);
  void add_listing(Profile& profile, const FrameSet& frames, const std::set<std::string_view>& spelled_out);
  void shape(Profile& profile) const;
  void relate();

  bool consults_;
  float total_;
  Interner<std::string> slots_;
  absl::flat_hash_map<std::string_view, SlotId> ids_;
  absl::flat_hash_map<std::string_view, SlotSet> frame_sets_;
  std::vector<SlotId> signals_;
  std::vector<float> totals_;
  std::deque<Profile> profiles_;
  absl::flat_hash_map<std::string_view, Profile*> by_name_;
};

// The commonest slots and notes of a corpus.
std::vector<std::string> commonest_signals(const Counts& counts);

}  // namespace ramka
