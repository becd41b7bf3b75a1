#include "coordinator/survey.h"

#include <atomic>
#include <future>
#include <unordered_map>
#include <unordered_set>

#include "coordinator/examiner.h"
#include "coordinator/settings.h"
#include "grammar/grammar.h"

namespace ramka {
namespace {

bool is_passed_over(const proto::File& file) {
  return file.layout().format() == proto::NO_CORPUS && file.fault().empty();
}

// The ledger, for looking things up.
struct Known {
  explicit Known(const proto::Ledger& ledger) {
    for (const proto::Content& content : ledger.contents()) contents[content.hash()] = &content;
    for (const proto::File& file : ledger.files()) {
      files[file.path()] = &file;
      if (!file.archive().empty()) members[file.archive()].push_back(&file);
    }
  }

  [[nodiscard]] const proto::Content* counted(const std::string& hash) const {
    const auto content = contents.find(hash);
    return content != contents.end() && content->second->segments() > 0 ? content->second : nullptr;
  }

  // Most files of some corpora are small siblings, which cost less to look at again than to list.
  [[nodiscard]] bool needs_no_record(const proto::File& file) const {
    return is_passed_over(file) && file.size() < (64U << 10U) && !files.contains(file.path());
  }

  // The records of a file that needs no second look.
  [[nodiscard]] std::vector<proto::File> unchanged(const Candidate& candidate) const {
    const auto found = files.find(candidate.path);
    if (found == files.end()) return {};
    const proto::File& file = *found->second;
    const bool doubtful =
        !file.fault().empty() || (candidate.named && file.layout().format() == proto::NO_CORPUS);
    if (doubtful || !std::filesystem::exists(file.path())) return {};
    if (recorded_stamp(file) != current_stamp(file.path(), candidate.kind == Candidate::Kind::binary_corpus))
      return {};
    std::vector<proto::File> records{file};
    if (const auto inside = members.find(file.path()); inside != members.end()) {
      for (const proto::File* member : inside->second) records.push_back(*member);
      std::ranges::sort(records.begin() + 1, records.end(), {}, &proto::File::member);
    }
    return records;
  }

  std::unordered_map<std::string_view, const proto::Content*> contents;
  std::unordered_map<std::string_view, const proto::File*> files;
  std::unordered_map<std::string_view, std::vector<const proto::File*>> members;
};

// Calls `work` for each index on a few threads, each with an examiner. Throws the error of the lowest index.
void examine_all(size_t count, const std::function<Examiner()>& make,
                 const std::function<void(size_t, Examiner&)>& work) {
  std::atomic<size_t> next = 0;
  std::vector<std::exception_ptr> errors(count);
  // Many small files keep the threads waiting for the disk, however few the cores.
  std::vector<std::future<void>> threads(
      count > 10'000 ? 8 : std::clamp(std::thread::hardware_concurrency(), 1U, 8U));
  for (auto& thread : threads) {
    thread = std::async(std::launch::async, [&] {
      Examiner examiner = make();
      for (size_t index = next++; index < count; index = next++) {
        try {
          work(index, examiner);
        } catch (...) {
          errors[index] = std::current_exception();
          next = count;
        }
      }
    });
  }
  for (auto& thread : threads) thread.get();
  for (const auto& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

void check_against_store(const Survey& survey, const Known& known) {
  for (const auto& [hash, content] : known.contents) {
    if (!content->corrupt() || content->segments() == 0) continue;
    throw Error(
        "{}: part of it was counted before it proved damaged; fetch it again, and count anew with --fresh",
        content->path());
  }
  for (const proto::File& file : survey.files) {
    const auto before = known.files.find(file.path());
    if (before == known.files.end() || before->second->hash() == file.hash() ||
        known.counted(before->second->hash()) == nullptr)
      continue;
    throw Error("{}: has changed since it was counted{}; restore it, or add --fresh to count everything anew",
                file.path(), file.fault().empty() ? "" : fmt::format(" ({})", file.fault()));
  }
}

void report_passed_over(const std::vector<Candidate>& candidates,
                        const std::vector<std::vector<proto::File>>& records, const Log& log) {
  std::string_view first;
  size_t count = 0;
  for (size_t i = 0; i < records.size(); ++i) {
    if (records[i].empty() && count++ == 0) first = candidates[i].path;
    for (const proto::File& file : records[i]) {
      if (is_passed_over(file) && count++ == 0) first = file.path();
    }
  }
  if (count > 0)
    log(fmt::format("passed over {} with no tagged text, such as {}", counted_noun(count, "file"), first));
}

void choose_wanted(Survey& survey, const Known& known, const Log& log) {
  std::unordered_map<std::string_view, std::string_view> first_paths;
  std::string first_copy;
  size_t copies = 0;
  for (size_t i = 0; i < survey.files.size(); ++i) {
    const proto::File& file = survey.files[i];
    if (file.hash().empty()) continue;
    const auto* counted = known.counted(file.hash());
    const auto [first, added] =
        first_paths.emplace(file.hash(), counted != nullptr ? counted->path() : file.path());
    if (added) survey.wanted.push_back(i);
    if (first->second != file.path() && copies++ == 0)
      first_copy = fmt::format("{} is the same as {}", file.path(), first->second);
  }
  if (copies > 0)
    log(fmt::format("skipped {}, whose text counts once: {}", counted_noun(copies, "duplicate file"),
                    first_copy));
}

void note_vanished(Survey& survey, const proto::Ledger& ledger) {
  std::unordered_set<std::string_view> present;
  for (const proto::File& file : survey.files) present.insert(file.path());
  for (const proto::File& file : ledger.files()) {
    if (present.contains(file.path())) continue;
    std::error_code ignored;
    const std::string& on_disk = file.archive().empty() ? file.path() : file.archive();
    if (present.contains(on_disk) || !std::filesystem::exists(on_disk, ignored))
      survey.vanished.push_back(file.path());
  }
}

// Says why nothing can be counted, by the file that was most likely meant: a faulty one, or else the largest.
[[noreturn]] void refuse_all(const Survey& survey, const std::vector<Candidate>& candidates,
                             const std::string& argument, Examiner examiner) {
  for (const proto::File& file : survey.files) {
    if (!file.fault().empty()) refuse(file.path(), file.fault_line(), file.fault());
  }
  const auto size_of = [](const Candidate& candidate) { return stamp_of(candidate.path).size; };
  std::string reason = "ramka reads XCES, CCL, NKJP, TEI, CoNLL-U, vertical and Poliqarp files";
  if (const auto largest = std::ranges::max_element(candidates, {}, size_of); largest != candidates.end()) {
    try {
      examiner.examine({.path = largest->path, .named = true});
    } catch (const Error& error) {
      reason = fmt::format("its largest file is {}", error.what());
    }
  }
  throw Error("{}: no tagged corpus is there; {}", argument, reason);
}

}  // namespace

Survey survey_corpus(const std::vector<std::string>& arguments, const proto::Settings& settings,
                     const proto::Ledger& ledger, const Log& log, const std::stop_token& stop) {
  const bool trees = compile_grammar(settings.grammar(), settings.grammar_name()).tree_heads.has_value();
  const bool trusted = has_counts(ledger);
  const std::vector<Candidate> candidates = find_files(arguments, stop);
  const Known known(ledger);
  std::vector<std::vector<proto::File>> records(candidates.size());
  std::vector<std::unique_ptr<Pipe>> pipes(candidates.size());
  examine_all(
      candidates.size(), [&] { return Examiner(settings, trees, stop); },
      [&](size_t index, Examiner& examiner) {
        const Candidate& candidate = candidates[index];
        if (candidate.kind == Candidate::Kind::stream) {
          if (trusted)
            throw Error(
                "standard input and pipes can be counted only into an empty store; add --fresh, or save the "
                "text to a file");
          pipes[index] = std::make_unique<Pipe>(candidate.path, stop);
          records[index] = {examiner.examine(candidate.path, *pipes[index])};
          return;
        }
        if (trusted) records[index] = known.unchanged(candidate);
        if (records[index].empty()) records[index] = examiner.examine(candidate);
        if (known.needs_no_record(records[index].front())) records[index] = std::vector<proto::File>();
      });
  report_passed_over(candidates, records, log);

  Survey survey;
  for (size_t i = 0; i < records.size(); ++i) {
    if (pipes[i]) survey.pipes[records[i].front().hash()] = std::move(pipes[i]);
    std::ranges::move(records[i], std::back_inserter(survey.files));
    records[i] = std::vector<proto::File>();
  }
  check_against_store(survey, known);
  choose_wanted(survey, known, log);
  if (!trees &&
      std::ranges::any_of(survey.files, [](const auto& file) { return file.layout().caseless(); })) {
    log("the nouns of this corpus have no case, so it seems not to be Polish; --grammar ud reads any "
        "language");
  }
  note_vanished(survey, ledger);
  if (survey.wanted.empty())
    refuse_all(survey, candidates, arguments.front(), Examiner(settings, trees, stop));
  return survey;
}

}  // namespace ramka
