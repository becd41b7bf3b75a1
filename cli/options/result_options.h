#pragma once

#include "cli/options/reading_options.h"

namespace ramka {

// What `run` and `aggregator` do with the counts.
struct ResultOptions {
  std::string db;
  FilterOptions filter;
  GoldOptions gold;
  SlotsOption slots;
  FormatOption format;

  void declare(Command& command);
  // Reads the dictionary, so that a bad one is refused before anything is counted. The request lives as long
  // as this.
  FilterRequest prepare();
  // Once the store is closed: names the lexicon and, with a dictionary, prints the evaluation.
  void present(const proto::Status& status) const;

 private:
  std::optional<Gold> dictionary_;
};

}  // namespace ramka
