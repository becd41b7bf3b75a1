#include "coordinator/dispatch/blame.h"

#include <algorithm>

namespace ramka {
namespace {

bool meet(Range a, Range b) { return a.begin < b.end && b.begin < a.end; }

}  // namespace

void Blame::strike(Strike strike) {
  // Two workers may have failed on it at once.
  if (strikes_on(strike.stretch.file, strike.stretch.range) == strikes_allowed) return;
  ++strike.stretch.strikes;
  strikes_[strike.stretch.file].push_back(std::move(strike));
}

void Blame::pardon() {
  for (auto& [file, strikes] : strikes_) {
    Ranges& pardoned = pardoned_[file];
    std::erase_if(strikes, [&, before = pardoned](const Strike& strike) {
      const bool lifted =
          !strike.proven && strike.stretch.strikes > suspect_from && !overlaps(before, strike.stretch.range);
      if (lifted) cover(pardoned, strike.stretch.range);
      return lifted;
    });
  }
}

std::set<std::string> Blame::appeal(const std::string& node) {
  std::set<std::string> files;
  for (auto& [file, strikes] : strikes_) {
    for (Strike& strike : strikes) {
      const Range range = strike.stretch.range;
      if (strike.stretch.strikes < strikes_allowed || overlaps(appealed_[file], range) ||
          has_failed_on(node, file, range))
        continue;
      --strike.stretch.strikes;
      cover(appealed_[file], range);
      files.insert(file);
    }
  }
  return files;
}

int Blame::strikes_on(const std::string& file, Range range) const {
  const auto found = strikes_.find(file);
  if (found == strikes_.end()) return 0;
  int most = 0;
  for (const Strike& strike : found->second) {
    if (meet(strike.stretch.range, range)) most = std::max(most, strike.stretch.strikes);
  }
  return most;
}

bool Blame::has_failed_on(const std::string& node, const std::string& file, Range range) const {
  const auto found = strikes_.find(file);
  return found != strikes_.end() && std::ranges::any_of(found->second, [&](const Strike& strike) {
           return strike.node == node && meet(strike.stretch.range, range);
         });
}

bool Blame::has_failed_on(const std::string& node, const proto::Chunk& chunk) const {
  return std::ranges::any_of(chunk.pieces(), [&](const proto::Piece& piece) {
    return has_failed_on(node, piece.file(), {piece.begin(), piece.end()});
  });
}

Suspects Blame::suspects() const {
  Suspects suspects;
  for (const auto& [file, strikes] : strikes_) {
    const int most = std::min(strikes_on(file, {}), strikes_allowed - 1);
    for (int count = suspect_from; count <= most; ++count)
      suspects.try_emplace(file, 1).first->second *= shrinking;
  }
  return suspects;
}

std::vector<Blame::Strike> Blame::set_aside(const std::string& file) const {
  std::vector<Strike> last;
  if (const auto found = strikes_.find(file); found != strikes_.end())
    std::ranges::copy_if(found->second, std::back_inserter(last),
                         [](const Strike& strike) { return strike.stretch.strikes == strikes_allowed; });
  return last;
}

}  // namespace ramka
