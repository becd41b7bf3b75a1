#pragma once

// The options of the commands that read counts.

#include "cli/options/counting_options.h"
#include "query/output/sheet_formats.h"
#include "query/source/judged.h"

namespace ramka {

struct SourceOptions {
  std::string db;
  std::string connect;
  ClusterOptions cluster;

  void declare(Command& command);
  [[nodiscard]] Source source() const;
};

struct FormatOption {
  std::string name;

  void declare(Command& command, const std::vector<std::string>& more = {});
  // A table on a terminal and TSV elsewhere, unless one was named.
  [[nodiscard]] SheetFormat format() const;
  // One in that format, on standard output.
  [[nodiscard]] std::unique_ptr<Sheet> sheet() const;
};

struct GoldOptions;

struct SlotsOption {
  std::string usual = "nominal";
  std::optional<std::string> name;

  void declare(Command& command, const std::string& purpose);
  // Throws UsageError if it is given without a dictionary.
  void require(const GoldOptions& gold) const;
  [[nodiscard]] Inventory inventory() const { return inventory_named(name.value_or(usual)); }
};

struct FilterOptions {
  std::optional<std::string> filter;
  std::optional<double> cutoff;
  std::optional<double> miscue;

  void declare(Command& command);
  [[nodiscard]] FilterRequest request(const Gold* gold = nullptr,
                                      Inventory inventory = Inventory::nominal) const;
};

struct GoldOptions {
  std::string path;
  bool hold_out = false;

  // Returns the option --gold.
  Option declare(Command& command, const std::string& purpose, bool can_hold_out = false);
  // Nothing without --gold. With a source, the dictionary's letter case is adapted to its verbs.
  [[nodiscard]] std::optional<Gold> read(const Source* source) const;
};

std::vector<std::string> filter_names();
// The verbs that were typed, tidied. Says which of them the corpus lacks.
std::vector<std::string> known_verbs(const std::vector<std::string>& typed, const Counts& counts);
// Says so if the store is unfinished or short.
void warn_about(const proto::Status& status);

}  // namespace ramka
