#include "corpus/formats/vertical/columns.h"

#include <absl/strings/ascii.h>

#include "input/text/text.h"
#include "runtime/errors/error.h"

namespace ramka {

VerticalColumns::VerticalColumns(std::string_view names) {
  const std::string lower = names.empty() ? "form,lemma,tag" : to_lower(names);
  auto listed = split(lower, ',');
  for (auto& name : listed) name = trim(name);
  const auto column = [&](std::string_view name) -> size_t {
    if (std::ranges::count(listed, name) != 1 || listed.size() > most)
      throw UsageError(
          "--columns must name form, lemma and tag once each, among at most 32, as in form,_,tag,lemma");
    return std::ranges::find(listed, name) - listed.begin();
  };
  form = column("form");
  is_lempos = std::ranges::count(listed, "lemma") == 0 && std::ranges::count(listed, "lempos") > 0;
  lemma = column(is_lempos ? "lempos" : "lemma");
  tag = column("tag");
  if (std::ranges::count(listed, "feats") > 0) feats = column("feats");
}

std::string_view lemma_in_lempos(std::string_view lempos) {
  const bool has_class =
      lempos.size() > 2 && lempos[lempos.size() - 2] == '-' && absl::ascii_isalpha(lempos.back());
  return lempos.substr(0, lempos.size() - (has_class ? 2 : 0));
}

}  // namespace ramka
