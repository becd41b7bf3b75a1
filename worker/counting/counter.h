#pragma once

#include "corpus/reading/reader.h"
#include "grammar/engine/parser.h"
#include "worker/counting/sampler.h"
#include "worker/counting/sums.h"

namespace ramka {

// Pieces in, tallies out.
class Counter : private Sink {
 public:
  // `tick` is called every few thousand segments.
  Counter(const proto::Settings& settings, FetchBlob fetch, std::function<void()> tick = {});

  // After an exception, the counter holds part of a piece and must be discarded.
  void count(const proto::Piece& piece, std::string_view bytes);
  // All since the last call.
  proto::Tally take_tally();

  // Whether it is time for a tally, to keep memory down.
  [[nodiscard]] bool is_heavy() const;
  // Whether it is time for a new counter, for the same reason.
  [[nodiscard]] bool is_worn() const;

 private:
  void take(const Batch& batch) override;
  void leave_out(const proto::Fault& fault) override;

  Parser parser_;
  Reader reader_;
  Sums sums_;
  std::optional<Sampler> sampler_;
  std::function<void()> tick_;
  proto::Tally tally_;
  proto::Tally::Part* part_ = nullptr;
};

}  // namespace ramka
