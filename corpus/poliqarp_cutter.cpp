#include "corpus/poliqarp_cutter.h"

#include <algorithm>

#include "input/text.h"

namespace ramka {
namespace {

constexpr size_t document_row = 16;
constexpr size_t sentence_row = 8;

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

RangeTable::RangeTable(std::filesystem::path path, size_t row_size, uint64_t segments)
    : path_(std::move(path)), row_size_(row_size), segments_(segments) {
  if (std::filesystem::exists(path_)) file_.emplace(path_);
}

const RangeTable::Row& RangeTable::reaching(uint64_t position) {
  while (row_.end <= position) {
    if (read_ == buffer_.size()) {
      buffer_.clear();
      read_ = 0;
      if (file_) file_->append_to(buffer_, 256U << 10U);
      if (buffer_.empty()) return row_ = {};
      if (buffer_.size() % row_size_ != 0)
        throw Error("{}: is not a whole number of records; fetch the corpus again", path_.string());
    }
    const auto bytes = std::string_view(buffer_).substr(std::exchange(read_, read_ + row_size_));
    row_ = {.begin = load<uint32_t>(bytes, 0), .end = load<uint32_t>(bytes, 1), .number = row_.number + 1};
    if (row_size_ == document_row) {
      row_.metadata_begin = load<uint32_t>(bytes, 2);
      row_.metadata_end = load<uint32_t>(bytes, 3);
    }
    if (row_.begin < last_end_ || row_.end < row_.begin || row_.end > segments_) {
      throw Error("{}: range {} runs backwards or past the last segment; fetch the corpus again",
                  path_.string(), row_.number);
    }
    last_end_ = row_.end;
  }
  return row_;
}

PoliqarpCutter::PoliqarpCutter(const PoliqarpFiles& files)
    : files_(files),
      table_(files.path_of("corpus.image")),
      segments_(segments_in(files)),
      documents_(files.path_of("chunk.image"), document_row, segments_),
      sentences_(files.path_of("subchunk.item.s"), sentence_row, segments_) {
  if (!exists(files.path_of("meta.image")) || !exists(files.path_of("meta-value.image"))) return;
  metadata_ = read_file(files.path_of("meta.image"));
  metadata_dictionary_ = files.dictionary("meta-value");
  metadata_values_ = dictionary_strings(metadata_dictionary_);
}

// Its number and its first two metadata texts.
std::string PoliqarpCutter::name_of(const RangeTable::Row& document) const {
  std::string name = fmt::format("document {}", document.number);
  const size_t end = std::min<size_t>(document.metadata_end, metadata_.size() / 12);
  for (size_t row = document.metadata_begin, shown = 0; row < end && shown < 2; ++row) {
    const auto value = load<uint32_t>(metadata_, row * 3 + 2);
    if (load<uint32_t>(metadata_, row * 3) > 1 || value >= metadata_values_.size()) continue;
    name += (shown++ == 0 ? ": " : ", ") + excerpt(metadata_values_[value]);
  }
  return name;
}

size_t PoliqarpCutter::punctuated_length(std::string_view records, size_t limit) {
  if (!reader_) {
    const Vocabulary& vocabulary = reader_.emplace(files_.dictionaries().SerializeAsString()).vocabulary();
    roles_.resize(vocabulary.set_count());
    for (uint32_t set = 0; set < roles_.size(); ++set) {
      for (const Reading& reading : vocabulary.set(set)) {
        const auto lemma = vocabulary.lemma(reading.lemma);
        if (has_feature(vocabulary.tag(reading.tag), "pun")) roles_[set] = Role::abbreviation;
        if (lemma == "." || lemma == "!" || lemma == "?" || lemma == "…" || lemma == "...")
          roles_[set] = Role::final_mark;
      }
    }
  }
  bool ended = false;
  Role previous = Role::word;
  for (size_t i = 0; i < limit; ++i) {
    const uint32_t set = reader_->set_at(records, i);
    const Role role = set < roles_.size() ? roles_[set] : Role::word;
    if (ended && role != Role::final_mark) return i;
    ended = role == Role::final_mark && previous != Role::abbreviation;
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
  piece.mutable_layout()->set_format(proto::POLIQARP);
  piece.set_begin(gap.begin);
  piece.set_end(position == segments_ ? end_of_file : position);
}

}  // namespace ramka
