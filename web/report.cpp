#include "web/report.h"

#include <absl/strings/str_replace.h>

#include "input/text/text.h"
#include "query/output/json.h"
#include "web/files.h"

namespace ramka {
namespace {

// The modules as one, since a lone file cannot import. Each must follow those that it uses.
std::string script() {
  std::string joined;
  for (const auto* name : {"dom.js", "format.js", "charts.js", "summary.js", "findings.js", "report.js"}) {
    for (const auto line : split(*page_file(name), '\n')) {
      if (!line.starts_with("import ")) joined.append(line).push_back('\n');
    }
  }
  return joined;
}

}  // namespace

std::string report_of(const std::string& store, const Counts& counts, const Gold* gold, Inventory inventory) {
  Json findings{
      {"version", RAMKA_VERSION},
      {"status", json_of(counts.status())},
      {"slots", inventory == Inventory::all ? "all" : "nominal"},
      {"evaluation", gold != nullptr ? json_of(evaluate(counts, *gold, {.inventory = inventory})) : Json()},
      {"zipf", json_of(fit_zipf(counts.frames()))},
      {"spearman", json_of(correlate(counts))}};
  findings["status"]["store"] = store;
  findings["status"]["gold"] = gold != nullptr ? Json(gold->name) : Json();
  const auto text = [](std::string_view name) { return std::string(*page_file(name)); };
  // No text of the corpus can then end the element that holds it.
  const std::string data = absl::StrReplaceAll(dump(findings), {{"<", "\\u003c"}});
  return absl::StrReplaceAll(text("report.html"), {{"@style@", text("base.css")},
                                                   {"@chart@", text("chart.min.js")},
                                                   {"@findings@", data},
                                                   {"@script@", script()}});
}

}  // namespace ramka
