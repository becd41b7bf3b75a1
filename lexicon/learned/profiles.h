#pragma once

#include <deque>

#include "lexicon/learned/profile.h"
#include "proto/model.pb.h"

namespace ramka {

// The profiles of all verbs of a corpus and a dictionary, both of which must outlive it.
class Profiles {
 public:
  // The model gives the signals and, if it has priors already, their slots. There may be no dictionary.
  Profiles(const Counts& counts, const proto::Model& model, const Gold* gold, Entries entries);

  [[nodiscard]] const std::deque<Profile>& all() const { return profiles_; }
  [[nodiscard]] const Profile& of(std::string_view verb) const { return *by_name_.at(verb); }
  [[nodiscard]] const std::string& name(SlotId slot) const { return slots_.name(slot); }
  [[nodiscard]] size_t slot_count() const { return slots_.size(); }
  // A name that was never met gives `unknown`, whose count is 0 for every verb.
  [[nodiscard]] SlotId id(std::string_view slot) const { return slots_.id(slot); }
  [[nodiscard]] const std::vector<SlotId>& signals() const { return signals_; }
  // Gives the share of all observations that have a slot.
  [[nodiscard]] float overall_share(SlotId slot) const {
    return index_of(slot) < totals_.size() ? totals_[index_of(slot)] / total_ : 0;
  }
  // Gives the number of observations, or 1 if there are none.
  [[nodiscard]] float total() const { return total_; }
  // Tells whether a verb may be told of its relatives' entries.
  [[nodiscard]] bool consults() const { return entries_ == Entries::consulted; }

 private:
  Profile& profile(std::string_view name);
  void add_use(Profile& profile, SlotId slot, const TableRow& row);
  void add_counts(Profile& profile, const Counts::Verb& verb);
  const SlotSet& slots_in(std::string_view frame);
  void shape(Profile& profile) const;

  Entries entries_;
  float total_;
  SlotNames slots_;
  absl::flat_hash_map<std::string_view, SlotSet> frames_;
  std::vector<SlotId> signals_;
  std::vector<float> totals_;  // by slot
  std::deque<Profile> profiles_;
  absl::flat_hash_map<std::string_view, Profile*> by_name_;
};

// Gives the commonest slots and notes of a corpus, whose shares describe a verb.
std::vector<std::string> commonest_signals(const Counts& counts);

}  // namespace ramka
