#include "corpus/formats/poliqarp/poliqarp_reader.h"

#include <utility>

#include "input/text/text.h"

namespace ramka {

std::vector<std::string_view> dictionary_items(const proto::PoliqarpDictionaries::Dictionary& dictionary) {
  const std::string_view image = dictionary.image();
  if (dictionary.offsets().size() % 4 != 0) throw Corrupt("an offset file is not a whole number of records");
  std::vector<std::string_view> items(dictionary.offsets().size() / 4);
  size_t total = 0;
  for (size_t id = 0; id < items.size(); ++id) {
    const size_t offset = load<uint32_t>(dictionary.offsets(), id);
    const bool inside = offset >= 4 && offset <= image.size();
    const size_t length = inside ? load<uint32_t>(image.substr(offset - 4), 0) : 0;
    total += length;  // items that overlap could add up to far more than memory
    if (!inside || length > image.size() - offset || total > image.size()) {
      throw Corrupt("item {} of a dictionary lies outside its image file", id);
    }
    items[id] = image.substr(offset, length);
  }
  return items;
}

std::vector<std::string_view> dictionary_strings(const proto::PoliqarpDictionaries::Dictionary& dictionary) {
  auto items = dictionary_items(dictionary);
  for (auto& item : items) {
    if (!item.ends_with('\0') || !is_utf8(item))
      throw Corrupt("a dictionary holds '{}', which is no UTF-8 string", excerpt(item));
    item.remove_suffix(1);
  }
  return items;
}

PoliqarpReader::PoliqarpReader(std::string dictionaries) {
  proto::PoliqarpDictionaries parsed;
  if (!parsed.ParseFromString(std::exchange(dictionaries, {})))
    throw Corrupt("the dictionaries are malformed");
  version_ = parsed.version();
  for (const auto form : dictionary_strings(parsed.forms())) vocabulary_.add_form(form);
  const auto lemmas = dictionary_strings(parsed.lemmas());
  for (const auto lemma : lemmas) vocabulary_.add_lemma(lemma);
  std::vector<TagId> tags;
  for (const auto tag : dictionary_strings(parsed.tags())) tags.push_back(vocabulary_.add_polish_tag(tag));

  const size_t width = reading_size(version_);
  std::vector<Reading> readings;
  for (const auto set : dictionary_items(parsed.sets())) {
    if (set.size() % width != 0) throw Corrupt("a reading set is not a whole number of records");
    readings.resize(set.size() / width);
    for (size_t i = 0; i < readings.size(); ++i) {
      const ReadingRecord reading = reading_record(version_, set, i);
      if (reading.lemma >= lemmas.size() || reading.tag >= tags.size()) {
        throw Corrupt("a reading set names a lemma or a tag that the dictionaries lack");
      }
      readings[i] = {LemmaId{reading.lemma}, tags[reading.tag]};
    }
    vocabulary_.add_set(readings);
  }
}

bool PoliqarpReader::decode(std::string_view records, size_t first, std::span<Segment> segments) const {
  // With a copy of the version, and the ids checked only at the end, the loop has no branch.
  const uint32_t version = version_;
  uint32_t last_form = 0;
  uint32_t last_set = 0;
  for (Segment& segment : segments) {
    const SegmentRecord record = segment_record(version, records, first++);
    segment = Segment{.form = FormId{record.form}, .glued = !record.spaced, .set = SetId{record.set}};
    last_form = std::max(last_form, record.form);
    last_set = std::max(last_set, record.set);
  }
  return last_form < vocabulary_.form_count() && last_set < vocabulary_.set_count();
}

void PoliqarpReader::read(const proto::Piece& piece, std::string_view records, Sink& sink) const {
  const size_t count = records.size() / record_size(version_);
  Batch batch{.vocabulary = &vocabulary_, .documents = {{}}};
  auto document = piece.documents().begin();
  size_t first = 0;
  for (uint32_t number = 0; const uint32_t length : piece.sentence_lengths()) {
    if (length > sentence_limit || length > count - first) throw Corrupt("a sentence runs past its piece");
    for (; document != piece.documents().end() && document->sentence() == number; ++document) {
      batch.documents.push_back({document->name(), document->position()});
    }
    const auto begin = static_cast<uint32_t>(batch.segments.size());
    batch.segments.resize(begin + length);
    if (decode(records, first, std::span(batch.segments).subspan(begin))) {
      batch.sentences.push_back(
          {begin, begin + length, static_cast<uint32_t>(batch.documents.size() - 1), piece.begin() + first});
    } else {
      batch.segments.resize(begin);
      proto::Fault fault = fault_of(proto::UNKNOWN_WORD);
      fault.set_line(piece.begin() + first + 1);
      sink.leave_out(fault);
    }
    first += length;
    if (++number == static_cast<uint32_t>(piece.sentence_lengths_size()) ||
        batch.segments.size() >= Batch::full) {
      if (!batch.sentences.empty()) sink.take(batch);
      batch.segments.clear();
      batch.sentences.clear();
      batch.documents.erase(batch.documents.begin(), batch.documents.end() - 1);
    }
  }
}

}  // namespace ramka
