// Any UTF-8 text as a dictionary: it is read, or refused with an Error.

#include "input/text/text.h"
#include "lexicon/dictionaries/gold.h"
#include "runtime/errors/error.h"

using namespace ramka;

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  if (!is_utf8({data, size})) return -1;
  try {
    const Gold gold = parse_gold({data, size}, "fuzz");
    for (const auto& [verb, frames] : gold.verbs) {
      if (verb.empty() || gold.frames_of(verb, Inventory::all).size() > frames.size()) std::abort();
    }
  } catch (const Error&) {
  }
  return 0;
}
