#include "lexicon/learned/learned_entry.h"

#include <algorithm>
#include <cmath>

#include "lexicon/learned/verb_places.h"
#include "tally/sums/frame.h"

namespace ramka {
namespace {

// Frames that are less likely than this would swell the store, and no useful cutoff accepts them.
constexpr float least_listed = 0.03F;
// A frame is likely if it is at least as likely as not.
constexpr float likely = 0.5F;
// Scores are rounded to four decimals, since further digits would only lengthen the lexicon.
constexpr double score_steps = 1e4;

// A dictionary that has a frame has its parts, but need not let the verb stand alone.
float chance_as_part(size_t index, const std::vector<SlotSet>& frames, const std::vector<float>& chances) {
  float chance = chances[index];
  if (frames[index].empty()) return chance;
  for (size_t whole = 0; whole < frames.size(); ++whole) {
    if (std::ranges::includes(frames[whole], frames[index])) chance = std::max(chance, chances[whole]);
  }
  return chance;
}

// Counts the clauses that have just this frame, with its place expressed in any way.
uint64_t count_realised(const Counts::Verb& verb, std::string_view frame) {
  const auto joins = std::ranges::count(frame, '+');
  uint64_t k = 0;
  for (const TableRow& seen : verb.frames) {
    if (std::ranges::count(seen.name, '+') == joins && instantiates(seen.name, frame)) k += seen.count();
  }
  return k;
}

}  // namespace

proto::Entry entry_of(const Profile& profile, const Profiles& profiles, const std::vector<SlotSet>& frames,
                      const std::vector<float>& chances) {
  const std::vector<VerbPlace> places = places_of(profile, profiles, [&](SlotId slot) {
    const auto alone = std::ranges::find(frames, SlotSet{slot});
    return alone != frames.end() && chances[alone - frames.begin()] >= likely;
  });
  proto::Entry entry;
  entry.set_verb(std::string(profile.name));
  for (size_t i = 0; i < frames.size(); ++i) {
    const float chance = chance_as_part(i, frames, chances);
    if (chance < least_listed) continue;
    std::vector<std::string_view> names;
    for (const SlotId slot : frames[i]) names.emplace_back(profiles.name(slot));
    const auto add_frame = [&]() -> proto::Entry::Frame& {
      auto& frame = *entry.add_frames();
      frame.set_frame(frame_of(names));
      frame.set_score(std::round(chance * score_steps) / score_steps);
      return frame;
    };
    if (frames[i].empty() || frames[i].front() != SlotId::place) {
      auto& frame = add_frame();
      frame.set_k(count_in(profile.verb->frames, frame.frame()));
      continue;
    }
    for (const VerbPlace& place : places) {
      names.front() = place.kind;
      auto& frame = add_frame();
      frame.set_k(count_realised(*profile.verb, frame.frame()));
      frame.set_realisations(place.realisations);
    }
  }
  return entry;
}

}  // namespace ramka
