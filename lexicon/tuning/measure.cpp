#include "lexicon/tuning/measure.h"

#include <algorithm>

#include "tally/sums/frame.h"

namespace ramka {
namespace {

double percentage(uint64_t part, uint64_t whole) {
  return whole == 0 ? 0 : 100 * static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

std::string_view band_name(Band band) {
  return std::array{"ALL", "HF", "MF", "LF"}.at(static_cast<size_t>(band));
}

Band band_of(uint64_t count, uint64_t total) {
  // A band takes the frames of one observation in so many, or more.
  constexpr uint64_t high_one_in = 100;
  constexpr uint64_t medium_one_in = 1000;
  if (count * high_one_in >= total) return Band::high;
  if (count * medium_one_in >= total) return Band::medium;
  return Band::low;
}

double Confusion::precision() const { return percentage(true_positives, true_positives + false_positives); }
double Confusion::recall() const { return percentage(true_positives, true_positives + false_negatives); }
double Confusion::f() const {
  return percentage(2 * true_positives, 2 * true_positives + false_positives + false_negatives);
}

Confusion& Confusion::operator+=(const Confusion& other) {
  true_positives += other.true_positives;
  false_positives += other.false_positives;
  false_negatives += other.false_negatives;
  return *this;
}

Confusion MarkedVerb::confusion(Band band, double cutoff) const {
  Confusion result;
  for (const Frame& frame : frames) {
    if (!frame.is_in(band) || frame.score < cutoff) continue;
    if (frame.right) {
      ++result.true_positives;
    } else {
      ++result.false_positives;
    }
  }
  result.false_negatives = gold_frames.at(static_cast<size_t>(band)) - result.true_positives;
  return result;
}

Marker::Marker(const Counts& counts, const Gold& gold, Inventory inventory)
    : gold_(gold), inventory_(inventory), total_(counts.total()) {
  for (const TableRow& frame : counts.frames()) totals_[project(frame.name, inventory)] += frame.count();
}

Band Marker::band_in_corpus(const std::string& frame) const {
  const auto found = totals_.find(frame);
  if (found == totals_.end()) return Band::all;
  return band_of(found->second, total_);
}

MarkedVerb Marker::mark(const proto::Entry& entry) const {
  std::map<std::string, double> best;
  for (const auto& frame : entry.frames()) {
    double& score = best.try_emplace(project(frame.frame(), inventory_), frame.score()).first->second;
    score = std::max(score, frame.score());
  }
  best.erase(std::string(empty_frame));
  const FrameSet right = gold_.frames_of(entry.verb(), inventory_);
  MarkedVerb marked;
  for (const auto& [frame, score] : best)
    marked.frames.push_back({score, right.contains(frame), band_in_corpus(frame)});
  for (const std::string& frame : right) ++marked.gold_frames.at(static_cast<size_t>(band_in_corpus(frame)));
  marked.gold_frames.front() = right.size();
  return marked;
}

std::vector<OperatingPoint> sweep(std::span<const MarkedVerb> verbs, Band band) {
  std::vector<MarkedVerb::Frame> frames;
  Confusion running;
  for (const MarkedVerb& verb : verbs) {
    running.false_negatives += verb.gold_frames.at(static_cast<size_t>(band));
    std::ranges::copy_if(verb.frames, std::back_inserter(frames),
                         [&](const auto& frame) { return frame.is_in(band); });
  }
  std::ranges::sort(frames, std::greater{}, &MarkedVerb::Frame::score);
  std::vector<OperatingPoint> points;
  for (size_t i = 0; i < frames.size(); ++i) {
    if (frames[i].right) {
      ++running.true_positives;
      --running.false_negatives;
    } else {
      ++running.false_positives;
    }
    if (i + 1 == frames.size() || frames[i + 1].score != frames[i].score)
      points.push_back({frames[i].score, running});
  }
  return points;
}

}  // namespace ramka
