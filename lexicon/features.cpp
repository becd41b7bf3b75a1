#include "lexicon/features.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "lexicon/polish_slots.h"
#include "tally/frame.h"

namespace ramka {
namespace {

constexpr float missing = std::numeric_limits<float>::quiet_NaN();
constexpr size_t most_combined = 9;  // a verb's likeliest slots, of which frames are made

float share(float part, float whole) { return whole > 0 ? part / whole : missing; }

// The mean of `value` over the relatives that have one, the likest weighing most.
template <typename Value>
float among(const std::vector<Profile::Relative>& relatives, Value value) {
  float sum = 0;
  float weights = 0;
  for (const auto& [relative, likeness] : relatives) {
    const auto [own, confidence] = value(*relative);
    if (confidence == 0) continue;
    const float weight = confidence * std::exp(5 * likeness);
    sum += weight * own;
    weights += weight;
  }
  return share(sum, weights);
}

template <typename Lists>
float listed_among(const std::vector<Profile::Relative>& relatives, Lists lists) {
  return among(relatives, [&](const Profile& other) {
    return other.listing ? std::pair(lists(*other.listing) ? 1.0F : 0.0F, 1.0F) : std::pair(0.0F, 0.0F);
  });
}

}  // namespace

class Features::Row : public std::vector<float> {
 public:
  void add(std::initializer_list<float> values) { insert(end(), values); }
};

// How many clauses of a verb have each combination of a few slots, which are numbered as bits.
class Features::Combinations {
 public:
  explicit Combinations(const std::vector<ScoredSlot>& slots)
      : slots_(slots), exact_(size_t{1} << slots.size()) {}

  void add(const Profile& profile, const std::vector<bool>& is_place) {
    for (const auto& [frame, k] : profile.frames) {
      size_t mask = 0;
      for (size_t bit = 0; bit < slots_.size(); ++bit) {
        const SlotId slot = slots_[bit].slot;
        const auto fills = [&](SlotId seen) {
          return slot == Profiles::place ? is_place[seen] : seen == slot;
        };
        if (std::ranges::any_of(frame, fills)) mask |= size_t{1} << bit;
      }
      exact_[mask] += k;
    }
  }

  void close() {
    within_ = exact_;
    for (size_t bit = 1; bit < within_.size(); bit *= 2) {
      for (size_t mask = 0; mask < within_.size(); ++mask)
        within_[mask] += (mask & bit) == 0 ? within_[mask | bit] : 0;
    }
  }

  void describe(size_t mask, float scale, Row& row) const {
    const float n = within_[0];
    float expected = n;
    float rarest = n;
    for (size_t bit = 1; bit <= mask; bit *= 2) {
      if ((mask & bit) == 0) continue;
      expected *= within_[bit] / std::max(n, 1.0F);
      rarest = std::min(rarest, within_[bit]);
    }
    row.add({within_[mask] * scale, share(within_[mask], n), share(exact_[mask], n), expected * scale,
             (within_[mask] * scale + 0.5F) / (expected * scale + 0.5F), share(within_[mask], rarest),
             share(rarest, n)});
  }

 private:
  const std::vector<ScoredSlot>& slots_;
  std::vector<float> exact_;
  std::vector<float> within_;
};

Features::Features(const Profiles& profiles, const proto::Model& model)
    : profiles_(profiles), columns_(model.slot_columns()) {
  for (const TableRow& row : rows_of(model.priors())) {
    SlotSet slots;
    for (const auto slot : slots_of(row.name)) slots.push_back(profiles.id(slot));
    std::ranges::sort(slots);
    const auto sum = [&](size_t column) { return static_cast<float>(row.sums[column]); };
    priors_[slots] = {{sum(0), sum(2)}, {sum(1), sum(3)}};
  }
  for (SlotId slot = 0; slot < profiles.slot_count(); ++slot) {
    const std::string& name = profiles.name(slot);
    // A slot named `none`, after a word of the corpus, could not be told from the empty frame.
    eligible_.push_back(slot == Profiles::place ||
                        (!name.starts_with(note_mark) && !is_general_place(name) && name != empty_frame));
    const auto verbs = [](const Prior& prior) { return prior.with_slots[0] + prior.with_slots[1]; };
    if (verbs(prior_of({slot})) > 0.15 * verbs(prior_of({}))) usual_.push_back(slot);
    is_place_.push_back(!place_realised_by(name).empty());
    auto& asides = asides_.emplace_back();
    std::ranges::transform(aside_notes, asides.begin(),
                           [&](auto note) { return profiles.id(std::string(note) + " " + name); });
  }
}

// Counts are scaled down to those of a corpus of some 25M segments, which is as far as training data may go.
float Features::scale_of(const Profile& profile) const {
  return std::min(1.0F, std::max(2.5e6F / profiles_.total(), 200 / std::max(profile.n, 1.0F)));
}

Features::Prior Features::prior_of(const SlotSet& slots) const {
  const auto found = priors_.find(slots);
  return found == priors_.end() ? Prior() : found->second;
}

// A slot that was never seen with the verb is a candidate only if the verb is well attested, and its partner
// or very many verbs have it.
std::vector<SlotId> Features::candidates(const Profile& profile) const {
  std::vector<SlotId> slots;
  const auto add_seen = [&](const Profile& verb, float least_share) {
    for (const auto& [slot, use] : verb.uses) {
      const float least =
          priors_.contains(SlotSet{slot}) ? least_share * verb.n : std::max(3.0F, 0.02F * verb.n);
      if (eligible_[slot] && use.count >= least) slots.push_back(slot);
    }
  };
  add_seen(profile, 0.0003);
  if (profile.n >= 50) slots.insert(slots.end(), usual_.begin(), usual_.end());
  for (const auto& [partner, likeness] : profile.relatives[Profile::partners]) {
    if (profile.n < 20) break;
    add_seen(*partner, 0.005);
    if (profiles_.consults() && partner->listing)
      slots.insert(slots.end(), partner->listing->slots.begin(), partner->listing->slots.end());
  }
  std::ranges::sort(slots, {}, [&](SlotId slot) { return std::string_view(profiles_.name(slot)); });
  slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
  return slots;
}

void Features::describe_verb(const Profile& profile, Row& row) const {
  const auto own_share = [&](std::string_view slot) {
    return profile.count(profiles_.id(slot)) / (profile.n + 1);
  };
  float partner_uses = 0;
  for (const auto& [partner, likeness] : profile.relatives[Profile::partners]) partner_uses += partner->n;
  const float twin_uses = profile.twin != nullptr ? profile.twin->n : 0;
  const float bare =
      profile.frames.empty() ? 0 : static_cast<float>(count_in(profile.verb->frames, empty_frame));
  row.add({profile.n * scale_of(profile), (profile.n + partner_uses) / profiles_.total(),
           profile.reflexive ? 1.0F : 0.0F, twin_uses / (profile.n + twin_uses), bare / profile.n,
           static_cast<float>(profile.kinship.prefix), static_cast<float>(profile.kinship.base.size()),
           static_cast<float>(profile.relatives[Profile::family].size()), own_share("xp(locat)"),
           own_share("xp(adl)"), own_share("xp(abl)"), own_share("xp(perl)")});
  row.add({static_cast<float>(profile.kinship.ending),
           static_cast<float>(profile.relatives[Profile::partners].size())});
  for (size_t prefix = 0; prefix < prefix_count; ++prefix)
    row.push_back(prefix == profile.kinship.prefix ? 1 : 0);
  for (const auto group : {Profile::partners, Profile::family, Profile::neighbours}) {
    const auto& relatives = profile.relatives.at(group);
    const auto first = std::ranges::find_if(
        relatives, [&](const auto& other) { return !profiles_.consults() || other.profile->listing; });
    row.push_back(first == relatives.end() ? missing : first->likeness);
  }
}

void Features::describe_use(const Profile& profile, SlotId slot, Row& row) const {
  const float scale = scale_of(profile);
  const float count = profile.count(slot);
  const float usual = profiles_.overall_share(slot);
  const float expected = usual * profile.n * scale;
  float alone = 0;
  float with_object = 0;
  const SlotId object = profiles_.id(object_slot);
  for (const auto& [frame, k] : profile.frames) {
    if (!std::ranges::binary_search(frame, slot)) continue;
    alone += frame.size() == 1 ? k : 0;
    with_object += std::ranges::binary_search(frame, object) ? k : 0;
  }
  row.add({count * scale, count / profile.n, (count * scale + 0.5F) / (expected + 0.5F),
           (count * scale - expected) / std::sqrt(expected + 0.3F),
           (count * scale + 5 * usual) / (profile.n * scale + 5), share(alone, count),
           share(with_object, count)});
  const auto use = profile.uses.find(slot);
  const auto column = [&](size_t index) {
    return use != profile.uses.end() && index < use->second.columns.size() ? use->second.columns[index] : 0;
  };
  for (size_t i = 0; i < columns_; ++i) row.push_back(share(column(i), count));
  for (size_t i = 1; i < std::min<size_t>(columns_, position_count + 4); ++i)
    row.push_back(column(i) / profile.n);
  const Profile& plain = profile.reflexive && profile.twin != nullptr ? *profile.twin : profile;
  for (size_t i = 0; i < aside_notes.size(); ++i) {
    row.push_back(share(plain.count(asides_[slot].at(i)), plain.count(profiles_.id(aside_notes.at(i)))));
  }
}

void Features::describe_slot(const Profile& profile, SlotId slot, Row& row) const {
  const std::string& name = profiles_.name(slot);
  const Prior prior = prior_of({slot});
  const Prior everyone = prior_of({});
  const size_t side = profile.reflexive ? 1 : 0;
  const bool is_place = is_place_[slot] && slot != Profiles::place;
  row.add({share(prior.with_slots.at(side), everyone.with_slots.at(side)),
           share(prior.with_slots[0] + prior.with_slots[1], everyone.with_slots[0] + everyone.with_slots[1]),
           profiles_.overall_share(slot), echoes(profile.kinship.prefix, name) ? 1.0F : 0.0F,
           is_place ? profile.count(profiles_.id(place_realised_by(name))) / profile.n : missing,
           is_place ? share(profile.count(slot), profile.count(profiles_.id(place_realised_by(name))))
                    : missing});
  for (const auto common : common_slots) row.push_back(name == common ? 1 : 0);
  describe_use(profile, slot, row);

  const auto seen = [&](const Profile& other) {
    return std::pair(other.count(slot) / std::max(other.n, 1.0F), other.n / (other.n + 30));
  };
  row.push_back(profile.twin != nullptr && profile.twin->n > 0 ? seen(*profile.twin).first : missing);
  for (const auto group : {Profile::partners, Profile::partners_of_twin, Profile::family})
    row.push_back(among(profile.relatives.at(group), seen));
  float pooled = profile.count(slot);
  float pooled_n = profile.n;
  for (const auto& [partner, likeness] : profile.relatives[Profile::partners]) {
    pooled += likeness > 0.5 ? partner->count(slot) : 0;
    pooled_n += likeness > 0.5 ? partner->n : 0;
  }
  row.add({pooled / pooled_n, (pooled + 0.5F) / (pooled_n * profiles_.overall_share(slot) + 0.5F)});
  if (!profiles_.consults()) return;
  for (const auto& relatives : profile.relatives) {
    row.push_back(
        listed_among(relatives, [&](const Listing& listing) { return listing.slots.contains(slot); }));
  }
}

std::vector<SlotId> Features::add_slots(const Profile& profile, Matrix& matrix) const {
  Row row;
  describe_verb(profile, row);
  for (const SlotId signal : profiles_.signals()) row.push_back(profile.count(signal) / (profile.n + 1));
  const size_t common = row.size();
  std::vector<SlotId> slots = candidates(profile);
  for (const SlotId slot : slots) {
    row.resize(common);
    describe_slot(profile, slot, row);
    matrix.add_row(row);
  }
  return slots;
}

void Features::describe_frame(const Profile& profile, const SlotSet& frame, Row& row) const {
  const auto fit = [&](const SlotSet& slots) {
    const Prior prior = prior_of(slots);
    return (prior.with_frame[0] + prior.with_frame[1] + 0.3F) /
           (prior.with_slots[0] + prior.with_slots[1] + 1.5F);
  };
  float worst_pair = missing;
  for (size_t i = 0; i < frame.size(); ++i) {
    for (size_t j = 0; j < i; ++j) worst_pair = std::fmin(worst_pair, fit({frame[j], frame[i]}));
  }
  const Prior prior = prior_of(frame);
  const size_t side = profile.reflexive ? 1 : 0;
  row.add({static_cast<float>(frame.size()), fit(frame), worst_pair,
           share(prior.with_frame.at(side), prior_of({}).with_slots.at(side))});
  for (const auto common : common_slots)
    row.push_back(std::ranges::binary_search(frame, profiles_.id(common)) ? 1 : 0);
  if (!profiles_.consults()) return;
  for (const auto& relatives : profile.relatives) {
    row.push_back(
        listed_among(relatives, [&](const Listing& listing) { return listing.frames.contains(frame); }));
  }
  for (const auto group : {Profile::partners, Profile::neighbours}) {
    row.push_back(among(profile.relatives.at(group), [&](const Profile& other) {
      const bool has_slots = other.listing && std::ranges::all_of(frame, [&](SlotId slot) {
                               return other.listing->slots.contains(slot);
                             });
      return has_slots ? std::pair(other.listing->frames.contains(frame) ? 1.0F : 0.0F, 1.0F)
                       : std::pair(0.0F, 0.0F);
    }));
  }
}

std::vector<SlotSet> Features::add_frames(const Profile& profile, std::vector<ScoredSlot> slots,
                                          Matrix& matrix) const {
  std::ranges::stable_sort(slots, std::greater{}, &ScoredSlot::probability);
  float mass = 0;
  for (const ScoredSlot& slot : slots) mass += slot.probability;
  std::vector<ScoredSlot> rest(slots.begin() + std::min<ptrdiff_t>(most_combined, std::ssize(slots)),
                               slots.end());
  slots.resize(slots.size() - rest.size());
  Combinations own(slots);
  own.add(profile, is_place_);
  Combinations pooled = own;
  for (const auto& [partner, likeness] : profile.relatives[Profile::partners]) {
    if (likeness > 0.5) pooled.add(*partner, is_place_);
  }
  own.close();
  pooled.close();

  Row row;
  describe_verb(profile, row);
  row.push_back(mass);
  const size_t common = row.size();
  std::vector<SlotSet> frames;
  const auto add = [&](SlotSet frame, std::vector<float> chances, size_t mask) {
    const float product = std::reduce(chances.begin(), chances.end(), 1.0F, std::multiplies{});
    if (product < (frame.size() > 3 ? 0.1 : 0.035)) return;
    std::ranges::sort(frame);
    row.resize(common);
    const float weakest = chances.empty() ? missing : chances.back();
    chances.resize(2, missing);
    row.add({product, weakest, chances[0], chances[1]});
    describe_frame(profile, frame, row);
    const Prior prior = prior_of(frame);
    row.push_back(product * (prior.with_frame[0] + prior.with_frame[1] + 0.3F) /
                  (prior.with_slots[0] + prior.with_slots[1] + 1.5F));
    const size_t before = row.size();
    own.describe(mask, scale_of(profile), row);
    pooled.describe(mask, scale_of(profile), row);
    if (mask == 0 && !frame.empty())
      std::fill(row.begin() + static_cast<ptrdiff_t>(before), row.end(), missing);
    matrix.add_row(row);
    frames.push_back(std::move(frame));
  };
  for (size_t mask = 0; mask < size_t{1} << slots.size(); ++mask) {
    if (std::popcount(mask) > 4) continue;
    SlotSet frame;
    std::vector<float> chances;
    for (size_t bit = 0; bit < slots.size(); ++bit) {
      if ((mask >> bit & 1U) == 0) continue;
      frame.push_back(slots[bit].slot);
      chances.push_back(slots[bit].probability);
    }
    add(std::move(frame), std::move(chances), mask);
  }
  for (const ScoredSlot& slot : rest) add({slot.slot}, {slot.probability}, 0);
  return frames;
}

}  // namespace ramka
