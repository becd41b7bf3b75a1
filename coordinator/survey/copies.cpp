#include "coordinator/survey/copies.h"

#include <set>

#include "coordinator/survey/file_name.h"

namespace ramka {
namespace {

// Each further look at a file that begins like another reads so many times more of it.
constexpr uint64_t deepening = 32;

bool operator==(const proto::Checksums& a, const proto::Checksums& b) {
  return a.readings() == b.readings() && a.places() == b.places();
}

}  // namespace

CopyFinder::CopyFinder(std::vector<proto::File>& files, std::vector<TextSample> samples,
                       const LedgerIndex& known)
    : files_(files), known_(known) {
  for (proto::File& file : files) {
    if (!file.hash().empty() && !file.copy()) by_hash_[file.hash()].push_back(&file);
  }
  // The same bytes as a counted file's need no comparing.
  std::erase_if(samples,
                [&](const TextSample& sample) { return known.counted(sample.prints.file()) != nullptr; });
  take(std::move(samples));
}

void CopyFinder::take(std::vector<TextSample> samples) {
  for (TextSample& sample : samples) samples_[sample.prints.file()] = std::move(sample);
}

CopyFinder::Traits CopyFinder::traits_of(const std::string& hash) const {
  const proto::Content* counted = known_.counted(hash);
  const auto sample = samples_.find(hash);
  const uint64_t readings =
      (sample != samples_.end() ? sample->second.checksums : counted->checksums()).readings();
  if (!by_hash_.contains(hash)) return {counted->path(), counted->format(), counted->head(), readings};
  const proto::File& file = *by_hash_.at(hash).front();
  return {file.path(), file.layout().format(), file.head(), readings};
}

void CopyFinder::take_over_unfinished() {
  for (size_t i = 0; const proto::Content* content : known_.unfinished()) {
    const size_t index = i++;
    if (by_hash_.contains(content->hash())) continue;
    const auto heir = std::ranges::find_if(files_, [&](const proto::File& file) {
      const auto sample = samples_.find(file.hash());
      return sample != samples_.end() && known_.counted(file.hash()) == nullptr &&
             file.layout().format() == content->format() &&
             sample->second.within[index] == content->checksums();
    });
    if (heir == files_.end()) continue;
    const std::string own = heir->hash();
    auto& sample = samples_[content->hash()] = std::move(samples_.extract(own).mapped());
    sample.prints.set_file(content->hash());
    for (proto::File* file : by_hash_[content->hash()] = by_hash_.extract(own).mapped())
      file->set_hash(content->hash());
  }
}

// The store has no prints for what is yet to be counted, nor for what store format 1 counted.
std::vector<const proto::File*> CopyFinder::files_without_prints() {
  std::vector<const proto::File*> files;
  for (const auto& [hash, having] : by_hash_) {
    const proto::Content* counted = known_.counted(hash);
    const bool printed = counted != nullptr && is_whole(counted->ranges()) && !counted->unprinted();
    if (!printed && !samples_.contains(hash) && !having.front()->stream()) files.push_back(having.front());
  }
  for (const proto::Content& content : known_.ledger().contents()) {
    if (!content.unprinted() || by_hash_.contains(content.hash())) continue;
    if (const proto::File* file = known_.on_disk(content)) files.push_back(file);
    lost_.push_back(&content);
  }
  return files;
}

std::vector<const proto::File*> CopyFinder::openings_among(const proto::Likenesses& found) const {
  std::set<const proto::File*> files;
  for (const auto& pair : found.overlapping()) {
    for (const std::string& hash : {pair.part(), pair.whole()}) {
      const auto sample = samples_.find(hash);
      if (sample != samples_.end() && sample->second.prints.opening())
        files.insert(by_hash_.at(hash).front());
    }
  }
  return {files.begin(), files.end()};
}

void CopyFinder::object(const std::string& one, const std::string& other, std::string_view likeness) {
  if (objection_ || known_.ledger().allows_overlap()) return;
  // The message begins with the file that is not counted yet.
  const bool swap = known_.counted(one) != nullptr;
  const std::string& second = swap ? one : other;
  objection_ = Error("{} {} {}{}; leave {} out{}, or add --allow-overlap to count both",
                     traits_of(swap ? other : one).path, likeness, traits_of(second).path,
                     known_.counted(second) != nullptr ? ", which is counted" : "",
                     known_.counted(second) != nullptr ? "it" : "one",
                     known_.counted(second) != nullptr ? ", count anew with --fresh" : "");
}

void CopyFinder::settle(const proto::Likenesses::Group& group) {
  std::vector<std::string> hashes(group.files().begin(), group.files().end());
  std::stable_partition(hashes.begin(), hashes.end(),
                        [&](const std::string& hash) { return known_.counted(hash) != nullptr; });
  const Traits first = traits_of(hashes.front());
  std::unordered_map<uint64_t, std::string> by_head;
  for (const std::string& hash : hashes) {
    const Traits own = traits_of(hash);
    // Short texts in one format are different documents unless even their markup is the same.
    const bool by_chance = group.is_short() && own.format == first.format;
    const std::string& original =
        by_chance ? by_head.try_emplace(own.head, hash).first->second : hashes.front();
    if (original == hash || known_.counted(hash) != nullptr) continue;
    const bool tagged_alike = own.readings == traits_of(original).readings;
    // Formats differ in what they can say of a word; within one, other tags are a correction or another
    // tagger's.
    if (!tagged_alike && own.format == traits_of(original).format) {
      object(hash, original, "has the same text, with other tags, as");
      continue;
    }
    for (proto::File* file : by_hash_.at(hash)) {
      const proto::File* before = known_.file(file->path());
      if (!tagged_alike && before != nullptr && !before->copy() && before->hash() == original)
        continue;  // it has changed
      file->set_hash(original);
      file->set_copy(true);
    }
  }
}

// Of these, only a name and a number of segments are left to go by.
void CopyFinder::compare_with_lost_files() {
  std::erase_if(lost_, [&](const proto::Content* content) { return samples_.contains(content->hash()); });
  std::multimap<std::string, const proto::Content*> by_name;
  std::map<uint64_t, const proto::Content*> by_segments;
  uint64_t total = 0;
  for (const proto::Content* content : lost_) {
    by_name.emplace(plain_name(content->path()), content);
    by_segments.emplace(content->segments(), content);
    total += content->segments();
  }
  if (total > 0) by_segments.emplace(total, lost_.front());  // they may have been joined
  for (const proto::File& file : files_) {
    const auto sample = samples_.find(file.hash());
    if (sample == samples_.end() || known_.counted(file.hash()) != nullptr) continue;
    const uint64_t segments = sample->second.segments;
    // Among many small files, some have the same length by chance.
    if (by_segments.contains(segments) && segments > 20 * by_segments.size() * samples_.size())
      object(file.hash(), by_segments.at(segments)->hash(), "may be a copy of");
    for (auto [lost, end] = by_name.equal_range(plain_name(file.path())); lost != end; ++lost) {
      const proto::Content& content = *lost->second;
      const uint64_t difference =
          std::max(segments, content.segments()) - std::min(segments, content.segments());
      if (difference * 20 <= segments || !is_whole(content.ranges()))
        object(file.hash(), content.hash(), "may be a copy of");
    }
  }
}

std::optional<Error> CopyFinder::find(const Compare& compare, const Resample& resample) {
  if (samples_.empty()) return std::nullopt;
  take_over_unfinished();
  take(resample(files_without_prints(), [](const proto::File&) { return TextSample::everything; }));
  proto::Likenesses found;
  while (true) {
    proto::Inquiry inquiry;
    std::set<std::string_view> added;
    const auto add = [&](const std::string& hash) {
      if (samples_.contains(hash) && added.insert(hash).second)
        *inquiry.add_files() = samples_.at(hash).prints;
    };
    for (const proto::Content* content : lost_) add(content->hash());
    for (const proto::File& file : files_) add(file.hash());
    found = compare(inquiry);
    const auto openings = openings_among(found);
    if (openings.empty()) break;
    std::unordered_map<std::string_view, uint64_t> depths;
    for (const proto::File* file : openings)
      depths[file->path()] = samples_.at(file->hash()).segments * deepening;
    const auto deeper = resample(openings, [&](const proto::File& file) { return depths.at(file.path()); });
    if (deeper.size() != openings.size())
      throw Error("{}: changed while it was being read; run again once it is final",
                  openings.front()->path());
    take(deeper);
  }
  for (const auto& pair : found.overlapping()) {
    if (known_.counted(pair.part()) == nullptr || known_.counted(pair.whole()) == nullptr)
      object(pair.part(), pair.whole(), "shares much of its text with");
  }
  for (const auto& group : found.same()) settle(group);
  compare_with_lost_files();
  return objection_;
}

}  // namespace ramka
