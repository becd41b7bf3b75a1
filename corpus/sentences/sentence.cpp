#include "corpus/sentences/sentence.h"

#include "polish/spelling.h"

namespace ramka {
namespace {

// Many corpora do not record spaces, so these are written the usual way whatever the file says.
bool clings_to_previous(std::string_view form, const Segment& segment, const Vocabulary& vocabulary) {
  if (is_closing_mark(form)) return true;
  if (!may_be_ending(form)) return false;
  static const size_t clitic = *find_feature("aglt");
  const auto readings = vocabulary.set(segment.set);
  return readings.size() == 1 && vocabulary.tag(readings.front().tag)[clitic];
}

}  // namespace

std::string running_text(std::span<const Segment> segments, const Vocabulary& vocabulary,
                         std::vector<uint32_t>* starts) {
  std::string text;
  text.reserve(segments.size() * 8);
  bool opened = true;
  for (const Segment& segment : segments) {
    const auto form = vocabulary.form(segment.form);
    if (!opened && !segment.glued && !clings_to_previous(form, segment, vocabulary)) text += ' ';
    if (starts != nullptr) starts->push_back(text.size());
    text += form;
    opened = is_opening_mark(form);
  }
  return text;
}

}  // namespace ramka
