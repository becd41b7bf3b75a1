#pragma once

// Scored frames against a gold dictionary.

#include <span>

#include "lexicon/filters/filter.h"

namespace ramka {

// Frames by their share of all observations: 1% or more, 0.1% or more, less.
enum class Band { all, high, medium, low };
inline constexpr auto bands = std::to_array({Band::all, Band::high, Band::medium, Band::low});
std::string_view band_name(Band band);
// Gives the band of a frame that `count` of `total` observations have.
Band band_of(uint64_t count, uint64_t total);

struct Confusion {
  uint64_t true_positives = 0;
  uint64_t false_positives = 0;
  uint64_t false_negatives = 0;

  // These are in per cent, and 0 where there is nothing to divide by.
  [[nodiscard]] double precision() const;
  [[nodiscard]] double recall() const;
  [[nodiscard]] double f() const;
  Confusion& operator+=(const Confusion& other);
};

// One verb's scored frames, marked right or wrong.
struct MarkedVerb {
  struct Frame {
    double score;
    bool right;
    Band band;  // `all` for a frame that was never seen

    [[nodiscard]] bool is_in(Band wanted) const { return wanted == Band::all || band == wanted; }
  };
  std::vector<Frame> frames;
  std::array<uint64_t, bands.size()> gold_frames{};  // by band

  [[nodiscard]] Confusion confusion(Band band, double cutoff) const;
};

class Marker {
 public:
  Marker(const Counts& counts, const Gold& gold, Inventory inventory);
  // Frames that differ only outside the inventory count as one, with the best of their scores.
  [[nodiscard]] MarkedVerb mark(const proto::Entry& entry) const;

 private:
  [[nodiscard]] Band band_in_corpus(const std::string& frame) const;

  const Gold& gold_;
  Inventory inventory_;
  uint64_t total_;
  std::unordered_map<std::string, uint64_t> totals_;
};

struct OperatingPoint {
  double cutoff = std::numeric_limits<double>::infinity();
  Confusion confusion;
};

// Gives the result of each possible cutoff, from the highest down.
std::vector<OperatingPoint> sweep(std::span<const MarkedVerb> verbs, Band band);

}  // namespace ramka
