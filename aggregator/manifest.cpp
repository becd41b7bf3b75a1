#include "aggregator/manifest.h"

#include "tally/problems.h"
#include "tally/ranges.h"

namespace ramka {

Manifest::Manifest(const Snapshot& snapshot) {
  for (const proto::File& file : snapshot.all(shelves::files)) put(file);
  for (proto::Content& content : snapshot.all(shelves::contents)) contents_[content.hash()] = content;
  changed_files_.clear();
}

void Manifest::put(const proto::File& file) {
  const auto [known, added] = files_.try_emplace(file.path(), file);
  if (!added && known->second.SerializeAsString() == file.SerializeAsString()) return;
  known->second = file;
  changed_files_.insert(file.path());
  file.fault().empty() ? void(faulty_files_.erase(file.path())) : void(faulty_files_.insert(file.path()));
}

void Manifest::retry(proto::Content& content) {
  auto& problems = *content.mutable_problems();
  const auto set_aside = std::ranges::find(problems, set_aside_cause, &proto::Problem::cause);
  const bool gave_nothing = content.segments() == 0 && (!problems.empty() || content.corrupt());
  if (set_aside == problems.end() && !gave_nothing) return;
  changed_contents_.insert(content.hash());
  if (!gave_nothing) {
    problems.erase(set_aside);
    return;
  }
  problems.Clear();
  content.clear_ranges();
  content.clear_weight();
  content.clear_corrupt();
}

void Manifest::open(const proto::Opening& opening) {
  // A file that was counted stays listed, so that another at its path is not taken for new.
  for (const std::string& path : opening.vanished()) {
    const auto file = files_.find(path);
    if (file == files_.end()) continue;
    if (const auto* counted = content(file->second.hash()); counted != nullptr && counted->segments() > 0)
      continue;
    files_.erase(file);
    faulty_files_.erase(path);
    changed_files_.insert(path);
  }
  std::set<std::string_view> seen;
  for (const proto::File& file : opening.files()) {
    put(file);
    if (file.hash().empty() || !seen.insert(file.hash()).second) continue;
    proto::Content& content = contents_[file.hash()];
    retry(content);
    if (content.segments() > 0 || content.path() == file.path()) continue;
    content.set_hash(file.hash());
    content.set_path(file.path());
    content.set_size(file.size());
    changed_contents_.insert(file.hash());
  }
  for (const auto& [path, file] : files_) seen.insert(file.hash());
  std::erase_if(contents_, [&](const auto& entry) {
    const bool orphan = !seen.contains(entry.first) && entry.second.segments() == 0;
    if (orphan) changed_contents_.insert(entry.first);
    return orphan;
  });
}

bool Manifest::admit(const proto::Tally& tally) {
  std::map<std::string, proto::Content> updated;
  for (const proto::Tally::Part& part : tally.parts()) {
    const proto::Content* known = content(part.file());
    if (known == nullptr || known->corrupt() || part.begin() >= part.end()) return false;
    proto::Content& content = updated.try_emplace(part.file(), *known).first->second;
    if (overlaps(content.ranges(), {part.begin(), part.end()})) return false;
    cover(*content.mutable_ranges(), {part.begin(), part.end()});
    content.set_weight(content.weight() + part.weight());
    content.set_segments(content.segments() + part.segments());
    merge(*content.mutable_problems(), part.problems());
  }
  for (auto& [hash, content] : updated) {
    contents_[hash] = std::move(content);
    changed_contents_.insert(hash);
  }
  return !updated.empty();  // nothing would keep a tally without pieces from counting twice
}

void Manifest::close(const proto::Closing& closing) {
  for (const proto::Content& aside : closing.set_aside()) {
    if (!contents_.contains(aside.hash()) || is_whole(contents_[aside.hash()].ranges())) continue;
    merge(*contents_[aside.hash()].mutable_problems(), aside.problems());
    changed_contents_.insert(aside.hash());
  }
  if (const auto corrupt = contents_.find(closing.failure().corrupt_file()); corrupt != contents_.end()) {
    corrupt->second.set_corrupt(true);
    changed_contents_.insert(corrupt->first);
  }
}

const proto::Content* Manifest::content(const std::string& hash) const {
  const auto found = contents_.find(hash);
  return found == contents_.end() ? nullptr : &found->second;
}

void Manifest::fill(proto::Ledger& ledger) const {
  for (const auto& [path, file] : files_) *ledger.add_files() = file;
  for (const auto& [hash, content] : contents_) *ledger.add_contents() = content;
}

void Manifest::summarise(proto::Status& status) const {
  uint64_t done = 0;
  uint64_t bytes = 0;
  uint64_t bytes_done = 0;
  Problems problems;
  const auto add = [&](const std::string& path, std::string_view cause, uint64_t line) {
    Problems one;
    add_problem(one, cause, line);
    merge(problems, one, path);
  };
  for (const auto& [hash, content] : contents_) {
    const bool whole = is_whole(content.ranges()) && !content.corrupt();
    done += whole ? 1 : 0;
    bytes += content.size();
    bytes_done += whole ? content.size() : std::min(content.weight(), content.size());
    merge(problems, content.problems(), content.path());
    if (content.corrupt())
      add(content.path(), "the file is damaged, and any counts from it are in doubt; fetch it again", 0);
  }
  for (const std::string& path : faulty_files_)
    add(path, files_.at(path).fault(), files_.at(path).fault_line());
  status.set_files(contents_.size());
  status.set_files_done(done);
  status.set_bytes(bytes);
  status.set_bytes_done(bytes_done);
  status.set_complete(done == contents_.size() && status.totals().segments() > 0);
  status.mutable_problems()->Swap(&problems);
}

void Manifest::save(Commit& commit) {
  const auto save_changed = [&](auto shelf, const auto& records, std::set<std::string>& changed) {
    for (const std::string& name : std::exchange(changed, {})) {
      const auto record = records.find(name);
      record == records.end() ? commit.erase(shelf, name) : commit.put(shelf, name, record->second);
    }
  };
  save_changed(shelves::files, files_, changed_files_);
  save_changed(shelves::contents, contents_, changed_contents_);
}

}  // namespace ramka
