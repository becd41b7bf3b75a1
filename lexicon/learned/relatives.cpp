#include "lexicon/learned/relatives.h"

#include <algorithm>
#include <numeric>

#include "polish/reflexive.h"
#include "runtime/threads/parallel.h"

namespace ramka {
namespace {

// How many relatives of each Profile::Group are kept. The looser the tie, the more it takes to say anything.
constexpr std::array<ptrdiff_t, Profile::group_count> most_relatives{4, 4, 20, 12, 24};
// Verbs that are related by likeness alone need enough uses to have a shape.
constexpr float least_uses_of_neighbour = 10;

void keep_likest(Profile& profile, Profile::Group group, const std::vector<const Profile*>& others) {
  std::vector<Profile::Relative> relatives;
  relatives.reserve(others.size());
  for (const Profile* other : others) {
    if (other != &profile && other != profile.twin) relatives.push_back({other, likeness(profile, *other)});
  }
  const auto end = relatives.begin() + std::min(most_relatives.at(group), std::ssize(relatives));
  std::ranges::partial_sort(relatives, end, [](const auto& a, const auto& b) {
    if (a.likeness != b.likeness) return a.likeness > b.likeness;
    return a.profile->name < b.profile->name;
  });
  profile.relatives.at(group).assign(relatives.begin(), end);
}

}  // namespace

float likeness(const Profile& a, const Profile& b) {
  return std::transform_reduce(a.shape.begin(), a.shape.end(), b.shape.begin(), 0.0F);
}

void relate(std::deque<Profile>& profiles, Entries entries) {
  std::vector<std::string_view> lemmas;
  for (const Profile& profile : profiles) lemmas.push_back(without_reflexive(profile.name));
  std::vector<Kinship> kinships = kinships_of(lemmas);

  using Sides = std::array<std::vector<const Profile*>, 2>;
  absl::flat_hash_map<std::string_view, Sides> by_stem;
  absl::flat_hash_map<std::string_view, Sides> by_base;
  absl::flat_hash_map<PrefixId, Sides> listed_by_prefix;
  Sides listed;
  for (size_t i = 0; i < profiles.size(); ++i) {
    Profile& profile = profiles[i];
    profile.kinship = std::move(kinships[i]);
    by_stem[profile.kinship.stem].at(profile.side()).push_back(&profile);
    by_base[profile.kinship.base].at(profile.side()).push_back(&profile);
    Sides& with_prefix = listed_by_prefix[profile.kinship.prefix];
    if (entries == Entries::consulted && profile.listing && profile.n >= least_uses_of_neighbour) {
      with_prefix.at(profile.side()).push_back(&profile);
      listed.at(profile.side()).push_back(&profile);
    }
  }
  in_parallel(profiles.size(), [&](size_t index, size_t /*thread*/) {
    Profile& profile = profiles[index];
    if (profile.n == 0) return;
    const size_t side = profile.side();
    keep_likest(profile, Profile::partners, by_stem.at(profile.kinship.stem).at(side));
    keep_likest(profile, Profile::partners_of_twin, by_stem.at(profile.kinship.stem).at(1 - side));
    keep_likest(profile, Profile::family, by_base.at(profile.kinship.base).at(side));
    keep_likest(profile, Profile::prefix_mates, listed_by_prefix.at(profile.kinship.prefix).at(side));
    keep_likest(profile, Profile::neighbours, listed.at(side));
  });
}

}  // namespace ramka
