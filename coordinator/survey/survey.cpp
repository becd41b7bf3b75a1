#include "coordinator/survey/survey.h"

#include <fmt/format.h>

#include <unordered_set>

#include "coordinator/survey/settings.h"
#include "grammar/compiler/grammar.h"
#include "runtime/threads/parallel.h"
#include "tally/coverage/paths.h"

namespace ramka {
namespace {

// To find copies among the files of a new store, their openings are read: so many segments of all together,
// and a sentence of each at least. Files that are added to counts are read whole, since nothing can undo
// those.
constexpr uint64_t segments_of_all_openings = 200'000;

bool is_passed_over(const proto::File& file) { return !is_corpus_or_archive(file) && !file.has_fault(); }

class Surveyor {
 public:
  Surveyor(const proto::Settings& settings, const proto::Ledger& ledger, const Log& log, std::stop_token stop)
      : settings_(settings),
        trees_(compile_grammar(settings.grammar(), settings.grammar_name()).tree_heads.has_value()),
        known_(ledger),
        has_counts_(has_counts(ledger)),
        log_(log),
        stop_(std::move(stop)) {}

  Survey survey(const std::vector<std::string>& arguments, const Compare& compare) {
    check_for_damaged_files();
    survey_.roots = resolve_arguments(arguments);
    const std::vector<Candidate> candidates = find_files(arguments, stop_);
    std::vector<TextSample> samples = examine(candidates, static_cast<bool>(compare));
    const auto likeness = CopyFinder(survey_.files, std::move(samples), known_)
                              .find(compare, std::bind_front(&Surveyor::resample, this));
    check_for_changed_files();
    if (likeness) throw Error(*likeness);
    choose_wanted();
    report_columns();
    note_vanished();
    if (survey_.wanted.empty() && !has_copies_) refuse_all(candidates, arguments.front());
    return std::move(survey_);
  }

 private:
  void with_examiners(size_t count, const std::function<void(size_t, Examiner&)>& work) {
    // Many small files keep the threads waiting for the disk, however few the cores.
    std::vector<std::optional<Examiner>> examiners(count > 10'000 ? 8 : usual_threads());
    in_parallel(
        count,
        [&](size_t index, size_t thread) {
          if (!examiners[thread]) examiners[thread].emplace(settings_, trees_, known_.unfinished(), stop_);
          work(index, *examiners[thread]);
        },
        examiners.size());
  }

  [[nodiscard]] uint64_t first_depth(const proto::File& file, size_t candidates) const {
    if (has_counts_) return TextSample::everything;
    if (candidates == 1 && file.archive().empty()) return 0;
    return 1 + segments_of_all_openings / candidates / (file.member() + 1);
  }

  std::vector<TextSample> examine(const std::vector<Candidate>& candidates, bool sampling) {
    std::vector<Examination> found(candidates.size());
    std::vector<std::unique_ptr<Pipe>> pipes(candidates.size());
    const Depth depth = [&](const proto::File& file) {
      return sampling ? first_depth(file, candidates.size()) : 0;
    };
    with_examiners(candidates.size(), [&](size_t index, Examiner& examiner) {
      const Candidate& candidate = candidates[index];
      if (candidate.kind == Candidate::Kind::stream) {
        if (has_counts_)
          throw Error(
              "standard input and pipes can be counted only into an empty store; add --fresh, or save the "
              "text to a file");
        pipes[index] = std::make_unique<Pipe>(candidate.path, stop_);
        found[index].files = {examiner.examine(candidate.path, *pipes[index])};
        return;
      }
      if (has_counts_) found[index].files = known_.unchanged(candidate);
      if (found[index].files.empty()) found[index] = examiner.examine(candidate, depth);
      // Most files of some corpora are small siblings, which cost less to look at again than to keep a record
      // of.
      const proto::File& file = found[index].files.front();
      if (is_passed_over(file) && file.size() < (64U << 10U) && known_.file(file.path()) == nullptr)
        found[index] = {};
    });

    std::vector<TextSample> samples;
    std::vector<std::string> passed_over;
    for (size_t i = 0; i < found.size(); ++i) {
      if (pipes[i]) survey_.pipes[found[i].files.front().hash()] = std::move(pipes[i]);
      if (found[i].files.empty()) passed_over.push_back(candidates[i].path);
      for (proto::File& file : found[i].files) {
        if (is_passed_over(file)) passed_over.push_back(file.path());
        survey_.files.push_back(std::move(file));
      }
      std::ranges::move(found[i].samples, std::back_inserter(samples));
      found[i] = {};
    }
    if (!passed_over.empty()) {
      log_(fmt::format("passed over {} with no tagged text, such as {}",
                       counted_noun(passed_over.size(), "file"), passed_over.front()));
    }
    survey_.passed_over = pack_paths(std::move(passed_over));
    return samples;
  }

  // Each sample bears the hash in its file's record. A file that has changed since that was made gives none.
  std::vector<TextSample> resample(const std::vector<const proto::File*>& files, const Depth& depth) {
    std::unordered_map<std::string_view, const proto::File*> by_path;
    std::map<std::string, const FileSetFormat*> on_disk;
    for (const proto::File* file : files) {
      by_path[file->path()] = file;
      on_disk[file->archive().empty() ? file->path() : file->archive()] = file_set_of(file->layout());
    }
    std::vector<Candidate> candidates;
    for (const auto& [path, file_set] : on_disk) candidates.push_back({.path = path, .file_set = file_set});
    std::vector<Examination> found(candidates.size());
    with_examiners(candidates.size(), [&](size_t index, Examiner& examiner) {
      found[index] = examiner.examine(candidates[index], [&](const proto::File& file) {
        return by_path.contains(file.path()) ? depth(file) : 0;
      });
    });
    std::vector<TextSample> samples;
    for (Examination& examination : found) {
      auto sample = examination.samples.begin();
      for (const proto::File& file : examination.files) {
        if (file.hash().empty() || !by_path.contains(file.path())) continue;
        const proto::File& before = *by_path.at(file.path());
        sample->prints.set_file(before.hash());
        if (recorded_stamp(before) == recorded_stamp(file)) samples.push_back(std::move(*sample));
        ++sample;
      }
    }
    return samples;
  }

  void check_for_damaged_files() const {
    for (const proto::Content& content : known_.ledger().contents()) {
      if (!content.corrupt() || content.segments() == 0) continue;
      throw Error(
          "{}: part of it was counted before it proved damaged; fetch it again, and count anew with --fresh",
          content.path());
    }
  }

  void check_for_changed_files() const {
    for (const proto::File& file : survey_.files) {
      const proto::File* before = known_.file(file.path());
      if (before == nullptr || before->hash() == file.hash()) continue;
      const proto::Content* counted = known_.counted(before->hash());
      // A copy stands for its original once that is gone.
      if (counted == nullptr || (before->copy() && known_.on_disk(*counted) != nullptr)) continue;
      throw Error(
          "{}: has changed since it was counted{}; restore it, or add --fresh to count everything anew",
          file.path(), file.has_fault() ? fmt::format(" ({})", describe(file.fault())) : "");
    }
  }

  void choose_wanted() {
    std::unordered_map<std::string_view, std::string_view> first_paths;
    for (size_t i = 0; i < survey_.files.size(); ++i) {
      const proto::File& file = survey_.files[i];
      if (!file.hash().empty() && !file.copy() && first_paths.emplace(file.hash(), file.path()).second)
        survey_.wanted.push_back(i);
    }
    std::string first_copy;
    size_t copies = 0;
    for (const proto::File& file : survey_.files) {
      if (file.hash().empty()) continue;
      const proto::Content* counted = known_.counted(file.hash());
      const std::string_view original = counted != nullptr ? counted->path() : first_paths.at(file.hash());
      if (original != file.path() && copies++ == 0)
        first_copy = fmt::format("{} is the same as {}", file.path(), original);
      has_copies_ = has_copies_ || file.copy();
    }
    if (copies > 0)
      log_(fmt::format("skipped {}, whose text counts once: {}", counted_noun(copies, "duplicate file"),
                       first_copy));
  }

  void report_columns() const {
    std::map<std::string_view, std::vector<std::string_view>> paths;
    for (const size_t index : survey_.wanted) {
      const proto::File& file = survey_.files[index];
      if (file.layout().columns_found() && known_.counted(file.hash()) == nullptr)
        paths[file.layout().columns()].push_back(file.path());
    }
    for (const auto& [columns, having] : paths)
      log_(fmt::format("reading {} with the columns {}, such as {}", counted_noun(having.size(), "file"),
                       columns, having.front()));
  }

  void note_vanished() {
    std::unordered_set<std::string_view> present;
    for (const proto::File& file : survey_.files) present.insert(file.path());
    for (const proto::File& file : known_.ledger().files()) {
      if (present.contains(file.path())) continue;
      std::error_code ignored;
      const std::string& on_disk = file.archive().empty() ? file.path() : file.archive();
      // A folder is listed only while it cannot be read.
      if (present.contains(on_disk) || !std::filesystem::is_regular_file(on_disk, ignored))
        survey_.vanished.push_back(file.path());
    }
  }

  // Says why nothing can be counted, by the file that was most likely meant: a faulty one, or else the
  // largest.
  [[noreturn]] void refuse_all(const std::vector<Candidate>& candidates, const std::string& argument) const {
    for (const proto::File& file : survey_.files) {
      if (file.has_fault()) throw error_in(file.path(), file.fault());
    }
    const auto size_of = [](const Candidate& candidate) { return stamp_of(candidate.path).size; };
    std::vector<std::string_view> titles;
    for (const auto& format : all_formats()) titles.push_back(format->title());
    std::string reason = fmt::format("ramka reads {}", fmt::join(titles, ", "));
    if (const auto largest = std::ranges::max_element(candidates, {}, size_of); largest != candidates.end()) {
      try {
        Examiner(settings_, trees_, {}, stop_)
            .examine({.path = largest->path, .named = true}, [](const proto::File&) { return 0; });
      } catch (const Error& error) {
        reason = fmt::format("its largest file is {}", error.what());
      }
    }
    throw Error("{}: no tagged corpus is there; {}", argument, reason);
  }

  const proto::Settings& settings_;
  bool trees_;
  LedgerIndex known_;
  bool has_counts_;
  const Log& log_;
  std::stop_token stop_;

  Survey survey_;
  bool has_copies_ = false;
};

}  // namespace

Survey survey_corpus(const std::vector<std::string>& arguments, const proto::Settings& settings,
                     const proto::Ledger& ledger, const Compare& compare, const Log& log,
                     const std::stop_token& stop) {
  return Surveyor(settings, ledger, log, stop).survey(arguments, compare);
}

}  // namespace ramka
