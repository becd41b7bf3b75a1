#include "corpus/formats/vertical/columns.h"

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
  lemma = column("lemma");
  tag = column("tag");
}

}  // namespace ramka
