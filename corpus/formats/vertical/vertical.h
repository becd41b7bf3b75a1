#pragma once

#include "corpus/lines/line_format.h"

namespace ramka {

// The format of CWB and Sketch Engine: a segment's columns on each line, between tags such as <s> and <doc>.
class Vertical : public LineFormat {
 public:
  Vertical() : LineFormat("vertical", "vertical", {'<', "dts"}) {}

  void check(const proto::Settings& settings) const override;
  [[nodiscard]] Recognition recognise(const Head& head) const override;
  [[nodiscard]] Recognition insist(const Head& head, const Recognition& found) const override;
  [[nodiscard]] LineKind classify(std::string_view line) const override;
  void read_text(std::string_view text, Batcher& batcher) const override;
};

}  // namespace ramka
