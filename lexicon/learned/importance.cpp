#include "lexicon/learned/importance.h"

#include <algorithm>
#include <numeric>

#include "lexicon/learned/booster.h"

namespace ramka {

std::vector<Importance> importances_of(const proto::Model& model) {
  std::vector<Importance> importances;
  const auto add = [&](std::string_view trees, const std::string& saved, const auto& names) {
    const std::vector<float> gains = Booster(saved).gains();
    const double total = std::accumulate(gains.begin(), gains.end(), 0.0);
    for (int i = 0; i < names.size(); ++i)
      importances.push_back({trees, names[i], 100 * gains.at(i) / total});
    std::ranges::stable_sort(importances.end() - names.size(), importances.end(), std::greater{},
                             &Importance::gain);
  };
  add("slot", model.slot_trees(), model.slot_features());
  add("frame", model.frame_trees(), model.frame_features());
  return importances;
}

}  // namespace ramka
