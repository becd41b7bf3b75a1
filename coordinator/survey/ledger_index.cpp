#include "coordinator/survey/ledger_index.h"

#include "coordinator/survey/examiner.h"

namespace ramka {

LedgerIndex::LedgerIndex(const proto::Ledger& ledger) : ledger_(ledger) {
  for (const proto::Content& content : ledger.contents()) {
    contents_[content.hash()] = &content;
    if (content.segments() > 0 && !is_whole(content.ranges())) unfinished_.push_back(&content);
  }
  for (const proto::File& file : ledger.files()) {
    files_[file.path()] = &file;
    if (!file.archive().empty()) members_[file.archive()].push_back(&file);
  }
}

const proto::Content* LedgerIndex::counted(const std::string& hash) const {
  const auto content = contents_.find(hash);
  return content != contents_.end() && content->second->segments() > 0 ? content->second : nullptr;
}

const proto::File* LedgerIndex::file(const std::string& path) const {
  const auto found = files_.find(path);
  return found == files_.end() ? nullptr : found->second;
}

const proto::File* LedgerIndex::on_disk(const proto::Content& content) const {
  const proto::File* listed = file(content.path());
  if (listed == nullptr || listed->stream()) return nullptr;
  std::error_code ignored;
  return std::filesystem::exists(listed->archive().empty() ? listed->path() : listed->archive(), ignored)
             ? listed
             : nullptr;
}

// A copy of a file that is not yet counted whole may have to stand in for it.
bool LedgerIndex::is_settled(const proto::File& file) const {
  const proto::Content* original = counted(file.hash());
  return !file.copy() || (original != nullptr && is_whole(original->ranges()));
}

std::vector<proto::File> LedgerIndex::unchanged(const Candidate& candidate) const {
  const proto::File* listed = file(candidate.path);
  if (listed == nullptr || listed->has_fault() || (candidate.named && !is_corpus_or_archive(*listed)))
    return {};
  std::error_code ignored;
  if (!std::filesystem::exists(candidate.path, ignored) ||
      recorded_stamp(*listed) != current_stamp(candidate.path, candidate.file_set)) {
    return {};
  }
  std::vector<proto::File> records{*listed};
  if (const auto inside = members_.find(candidate.path); inside != members_.end()) {
    for (const proto::File* member : inside->second) records.push_back(*member);
    std::ranges::sort(records.begin() + 1, records.end(), {}, &proto::File::member);
  }
  if (!std::ranges::all_of(records, [&](const proto::File& record) { return is_settled(record); }))
    records.clear();
  return records;
}

}  // namespace ramka
