#include "aggregator/manifest.h"

#include "tally/coverage/problems.h"
#include "tally/coverage/ranges.h"

namespace ramka {
namespace {

// Whether a run set out to count more of it.
bool is_owed(const proto::Content& content) { return !is_whole(content.ranges()) && !content.corrupt(); }

}  // namespace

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
  if (file.has_fault()) {
    faulty_files_.insert(file.path());
  } else {
    faulty_files_.erase(file.path());
  }
}

void Manifest::retry(proto::Content& content) {
  auto& problems = *content.mutable_problems();
  const auto set_aside = std::ranges::find(problems, proto::SET_ASIDE, &proto::Problem::cause);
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

// A file that was counted, or is yet to be, stays listed, so that another at its path is not taken for new.
void Manifest::note_vanished(const std::string& path) {
  const auto found = files_.find(path);
  if (found == files_.end()) return;
  proto::File file = found->second;
  const proto::Content* known = file.copy() ? nullptr : content(file.hash());
  if (known != nullptr && (known->segments() > 0 || is_owed(*known))) {
    file.clear_archive();  // it is no member of that any more
    return put(file);
  }
  files_.erase(found);
  faulty_files_.erase(path);
  changed_files_.insert(path);
}

void Manifest::want(const proto::File& file) {
  proto::Content& content = contents_[file.hash()];
  retry(content);
  if (is_whole(content.ranges()) && content.segments() > 0) return;
  const std::string before = content.SerializeAsString();
  // An unfinished file may go on in another packing.
  if (content.size() > 0 && content.size() != file.size())
    content.set_weight(static_cast<double>(content.weight()) / content.size() * file.size());
  content.set_hash(file.hash());
  content.set_path(file.path());
  content.set_size(file.size());
  content.set_format(file.layout().format());
  content.set_head(file.head());
  content.clear_missing();
  if (content.SerializeAsString() != before) changed_contents_.insert(file.hash());
}

void Manifest::open(const proto::Opening& opening) {
  // Of a file that nothing is counted of, only its path and its head can tell that another stands for it.
  std::set<std::string> replaced;
  std::set<uint64_t> new_heads;
  for (const proto::File& file : opening.files()) {
    const auto before = files_.find(file.path());
    if (before != files_.end()) replaced.insert(before->second.hash());
    if (!contents_.contains(file.hash())) new_heads.insert(file.head());
  }
  new_heads.erase(0);

  for (const std::string& path : opening.vanished()) note_vanished(path);
  std::set<std::string_view> wanted;
  for (const proto::File& file : opening.files()) {
    put(file);
    if (!file.hash().empty() && !file.copy() && wanted.insert(file.hash()).second) want(file);
  }
  std::set<std::string_view> listed;
  for (const auto& [path, file] : files_) listed.insert(file.hash());
  for (auto entry = contents_.begin(); entry != contents_.end();) {
    auto& [hash, content] = *entry;
    const bool absent = !wanted.contains(hash);
    const bool superseded =
        !listed.contains(hash) || replaced.contains(hash) || new_heads.contains(content.head());
    const bool forgotten = absent && content.segments() == 0 && superseded;
    const bool missing = absent && is_owed(content);
    if (forgotten || missing != content.missing()) changed_contents_.insert(hash);
    content.set_missing(missing);
    entry = forgotten ? contents_.erase(entry) : std::next(entry);
  }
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
    proto::Checksums& sums = *content.mutable_checksums();
    sums.set_readings(sums.readings() + part.checksums().readings());
    sums.set_forms(sums.forms() + part.checksums().forms());
    sums.set_places(sums.places() + part.checksums().places());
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

bool Manifest::knows_any_of(const proto::Opening& opening) const {
  std::set<uint64_t> heads;
  for (const auto& [hash, content] : contents_) heads.insert(content.head());
  heads.erase(0);
  return std::ranges::any_of(opening.files(), [&](const proto::File& file) {
    return files_.contains(file.path()) || contents_.contains(file.hash()) || heads.contains(file.head());
  });
}

bool Manifest::misses_a_file() const {
  return std::ranges::any_of(contents_, [](const auto& entry) { return entry.second.missing(); });
}

bool Manifest::has_ruined_file() const {
  return !faulty_files_.empty() || std::ranges::any_of(contents_, [](const auto& entry) {
    return std::ranges::any_of(entry.second.problems(), [&](const proto::Problem& problem) {
      return entry.second.segments() == 0 || problem.cause() == proto::CUT_OFF ||
             problem.cause() == proto::NO_PLACE_TO_CUT;
    });
  });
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
  for (const auto& [hash, content] : contents_) {
    const bool whole = is_whole(content.ranges()) && !content.corrupt();
    done += whole ? 1 : 0;
    bytes += content.size();
    bytes_done += whole ? content.size() : std::min(content.weight(), content.size());
    merge(problems, content.problems(), content.path());
    if (content.corrupt()) add_problem(problems, fault_of(proto::DAMAGED_FILE), content.path());
    if (content.missing()) add_problem(problems, fault_of(proto::MISSING_FILE), content.path());
  }
  for (const std::string& path : faulty_files_) add_problem(problems, files_.at(path).fault(), path);
  status.set_files(contents_.size());
  status.set_files_done(done);
  status.set_bytes(bytes);
  status.set_bytes_done(bytes_done);
  status.set_counted(done == contents_.size() && status.totals().segments() > 0);
  status.mutable_problems()->Swap(&problems);
}

void Manifest::save(Commit& commit) {
  const auto save_changed = [&](auto shelf, const auto& records, std::set<std::string>& changed) {
    for (const std::string& name : std::exchange(changed, {})) {
      const auto record = records.find(name);
      if (record == records.end()) {
        commit.erase(shelf, name);
      } else {
        commit.put(shelf, name, record->second);
      }
    }
  };
  save_changed(shelves::files, files_, changed_files_);
  save_changed(shelves::contents, contents_, changed_contents_);
}

}  // namespace ramka
