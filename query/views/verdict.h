#pragma once

#include <string_view>

namespace ramka {

// What is said of one frame of one verb, in the terminal, in exports and on the page alike.
enum class Verdict { accepted, predicted, below_cutoff, never_seen, verb_never_seen };

struct Grounds {
  bool reaches_cutoff = false;
  bool frame_seen = false;  // some clause of the verb has its slots, alone or among others
  bool verb_seen = true;
};

constexpr Verdict verdict_on(Grounds grounds) {
  if (grounds.reaches_cutoff) return grounds.frame_seen ? Verdict::accepted : Verdict::predicted;
  if (!grounds.verb_seen) return Verdict::verb_never_seen;
  return grounds.frame_seen ? Verdict::below_cutoff : Verdict::never_seen;
}

constexpr bool is_accepted(Verdict verdict) {
  return verdict == Verdict::accepted || verdict == Verdict::predicted;
}

constexpr std::string_view wording_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::accepted:
    case Verdict::predicted: return "accepted";
    case Verdict::below_cutoff: return "below the cutoff";
    case Verdict::never_seen: return "never seen";
    case Verdict::verb_never_seen: break;
  }
  return "verb never seen";
}

}  // namespace ramka
