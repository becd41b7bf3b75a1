#include "corpus/formats/poliqarp/poliqarp_cutter.h"

#include <algorithm>

#include "polish/spelling.h"

namespace ramka {
namespace {

constexpr size_t document_row = RangeTable::document_row;
constexpr size_t sentence_row = RangeTable::sentence_row;
// A row of metadata is three 32-bit numbers: its type (0 and 1 are texts), its key and its value.
constexpr size_t metadata_fields = 3;
constexpr uint32_t last_text_type = 1;

uint64_t segments_in(const PoliqarpFiles& files) {
  const auto table = files.path_of("corpus.image");
  const uint64_t size = stamp_of(table).size;
  if (size % record_size(files.version()) != 0) {
    throw Error("{}: is not a whole number of version {} records; fetch the corpus again", table.string(),
                files.version());
  }
  return size / record_size(files.version());
}

}  // namespace

void check_poliqarp(const PoliqarpFiles& files) {
  const auto table = files.path_of("corpus.image").string();
  const uint64_t segments = segments_in(files);
  RangeTable documents(files.path_of("chunk.image"), document_row, segments);
  documents.reaching(segments);
  if (documents.last_end() != segments) {
    throw Error(
        "{}: has {} segments, but its documents end at {}; check the version in the .cdf file, or fetch the "
        "corpus again",
        table, segments, documents.last_end());
  }
  RangeTable(files.path_of("subchunk.item.s"), sentence_row, segments).reaching(segments);
  const auto dictionary = files.dictionary("tag");
  auto tags = dictionary_strings(dictionary);
  const size_t known = std::erase_if(tags, [](auto tag) { return polish_tag(tag).any(); });
  if (tags.size() > known) throw error_in(table, fault_of(proto::UNKNOWN_TAGS, excerpt(tags.front())));
}

PoliqarpCutter::PoliqarpCutter(const PoliqarpFiles& files)
    : files_(files),
      table_(files.path_of("corpus.image")),
      segments_(segments_in(files)),
      weight_of_segment_(static_cast<double>(files.size()) / static_cast<double>(segments_ + 1)),
      documents_(files.path_of("chunk.image"), document_row, segments_),
      sentences_(files.path_of("subchunk.item.s"), sentence_row, segments_) {
  if (!exists(files.path_of("meta.image")) || !exists(files.path_of("meta-value.image"))) return;
  metadata_ = read_file(files.path_of("meta.image"));
  metadata_dictionary_ = files.dictionary("meta-value");
  metadata_values_ = dictionary_strings(metadata_dictionary_);
}

std::string PoliqarpCutter::blob() const {
  std::string bytes = files_.dictionaries().SerializeAsString();
  if (bytes.empty() || bytes.size() > (1000U << 20U))
    throw Error("{}: its dictionaries are over the limit of 1,000 MB",
                files_.path_of("corpus.image").string());
  return bytes;
}

// Its number and its first two metadata texts.
std::string PoliqarpCutter::name_of(const RangeTable::Row& document) const {
  std::string name = fmt::format("document {}", document.number);
  const size_t end =
      std::min<size_t>(document.metadata_end, metadata_.size() / sizeof(uint32_t) / metadata_fields);
  for (size_t row = document.metadata_begin, shown = 0; row < end && shown < 2; ++row) {
    const auto value = load<uint32_t>(metadata_, row * metadata_fields + 2);
    if (load<uint32_t>(metadata_, row * metadata_fields) > last_text_type || value >= metadata_values_.size())
      continue;
    name += (shown++ == 0 ? ": " : ", ") + excerpt(metadata_values_[value]);
  }
  return name;
}

// The length of the sentence that `records` begin with, up to the last of its final marks.
size_t PoliqarpCutter::punctuated_length(std::string_view records, size_t limit) {
  if (!reader_) {
    const Vocabulary& vocabulary = reader_.emplace(blob()).vocabulary();
    punctuation_.resize(vocabulary.set_count());
    for (uint32_t set = 0; set < punctuation_.size(); ++set) {
      for (const Reading& reading : vocabulary.set(SetId{set})) {
        if (has_feature(vocabulary.tag(reading.tag), "pun")) punctuation_[set] = Punctuation::abbreviation;
        if (is_final_mark(vocabulary.lemma(reading.lemma))) punctuation_[set] = Punctuation::final_mark;
      }
    }
  }
  bool ended = false;
  Punctuation previous = Punctuation::word;
  for (size_t i = 0; i < limit; ++i) {
    const uint32_t set = segment_record(files_.version(), records, i).set;
    const Punctuation role = set < punctuation_.size() ? punctuation_[set] : Punctuation::word;
    if (ended && role != Punctuation::final_mark) return i;
    ended = role == Punctuation::final_mark && previous != Punctuation::abbreviation;
    previous = role;
  }
  return limit;
}

void PoliqarpCutter::next(proto::Piece& piece, Range gap, size_t size, std::string& payload) {
  const size_t width = record_size(files_.version());
  const uint64_t stop = std::min(gap.end, segments_);
  const uint64_t goal = std::min(stop, gap.begin + size / width + 1);
  const size_t before = payload.size();
  table_.seek(gap.begin * width);
  if (!table_.append_to(payload, (std::min(stop, goal + sentence_limit) - gap.begin) * width)) {
    throw Corrupt("the segment table has shrunk");
  }

  piece.Clear();
  uint64_t position = gap.begin;
  for (uint64_t named = 0; position < goal;) {
    const auto& document = documents_.reaching(position);
    if (std::exchange(named, document.number) != document.number) {
      auto& start = *piece.add_documents();
      start.set_sentence(piece.sentence_lengths_size());
      start.set_name(name_of(document));
      start.set_position(document.begin);
    }
    const auto& sentence = sentences_.reaching(position);
    const bool ranged = sentence.begin <= position;
    const uint64_t end = ranged ? sentence.end : std::min(sentence.begin, document.end);
    size_t length = std::min({end, stop, position + sentence_limit}) - position;
    if (!ranged)
      length = punctuated_length(std::string_view(payload).substr(before + (position - gap.begin) * width),
                                 length);
    piece.add_sentence_lengths(length);
    position += length;
  }
  payload.resize(before + (position - gap.begin) * width);
  piece.mutable_layout()->set_format("poliqarp");
  piece.set_weight(static_cast<uint64_t>(static_cast<double>(position - gap.begin) * weight_of_segment_));
  piece.set_begin(gap.begin);
  piece.set_end(position == segments_ ? end_of_file : position);
}

}  // namespace ramka
