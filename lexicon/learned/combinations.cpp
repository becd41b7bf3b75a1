#include "lexicon/learned/combinations.h"

#include <algorithm>

namespace ramka {

Combinations::Combinations(std::span<const SlotId> slots, const std::vector<bool>& realises_place)
    : slots_(slots), realises_place_(realises_place), exact_(SlotMask{1} << slots.size()) {}

void Combinations::add(const Profile& profile) {
  for (const auto& [frame, k] : profile.frames) {
    SlotMask mask = 0;
    for (size_t bit = 0; bit < slots_.size(); ++bit) {
      const auto fills = [&](SlotId seen) -> bool {
        if (slots_[bit] == SlotId::place) return realises_place_[index_of(seen)];
        return seen == slots_[bit];
      };
      if (std::ranges::any_of(frame, fills)) mask |= SlotMask{1} << bit;
    }
    exact_[mask] += k;
  }
}

// Sums over supersets, one slot at a time.
void Combinations::close() {
  within_ = exact_;
  for (SlotMask slot = 1; slot < within_.size(); slot *= 2) {
    for (SlotMask mask = 0; mask < within_.size(); ++mask) {
      if ((mask & slot) == 0) within_[mask] += within_[mask | slot];
    }
  }
}

void Combinations::describe(std::string_view name, std::optional<SlotMask> mask, float scale,
                            FeatureRow& row) const {
  const float n = within_[0];
  float within = missing;
  float exact = missing;
  float expected = missing;  // if the slots were independent
  float rarest = missing;    // the count of the rarest slot
  if (mask) {
    within = within_[*mask];
    exact = exact_[*mask];
    expected = n;
    rarest = n;
    for (SlotMask slot = 1; slot <= *mask; slot *= 2) {
      if ((*mask & slot) == 0) continue;
      expected *= within_[slot] / std::max(n, 1.0F);
      rarest = std::min(rarest, within_[slot]);
    }
  }
  row.set(name, "count", within * scale);
  row.set(name, "share", share(within, n));
  row.set(name, "exact_share", share(exact, n));
  row.set(name, "expected", expected * scale);
  row.set(name, "lift", lift(within * scale, expected * scale));
  row.set(name, "share_of_rarest", share(within, rarest));
  row.set(name, "rarest_share", share(rarest, n));
}

}  // namespace ramka
