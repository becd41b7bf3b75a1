#include "query/handler/handler.h"

namespace ramka {
namespace {

void name_files(proto::Evidence& evidence, const Snapshot& snapshot,
                std::unordered_map<std::string, std::string>& paths) {
  for (proto::FrameEvidence& frame : *evidence.mutable_frames()) {
    for (proto::Example& example : *frame.mutable_examples()) {
      const auto [path, added] = paths.try_emplace(example.file());
      if (added) path->second = snapshot.get(shelves::contents, example.file()).path();
      example.set_file(path->second);
    }
  }
}

}  // namespace

proto::Answer answer(const Snapshot& snapshot, const proto::Question& question) {
  proto::Answer result;
  *result.mutable_status() = snapshot.get(shelves::status);
  result.mutable_status()->set_recount(snapshot.recount());
  if (question.passed_over()) *result.mutable_passed_over() = snapshot.get(shelves::passed_over);
  if (question.verb_totals()) *result.mutable_verb_totals() = snapshot.get(shelves::verb_totals);
  if (question.frame_totals()) *result.mutable_frame_totals() = snapshot.get(shelves::frame_totals);
  if (question.all_counts()) *result.mutable_counts() = snapshot.all(shelves::counts);
  const bool filtered = result.status().has_filtering();
  if (question.all_entries() && filtered) *result.mutable_entries() = snapshot.all(shelves::entries);
  std::unordered_map<std::string, std::string> paths;
  for (const proto::Question::Verb& verb : question.verbs()) {
    if (!question.all_counts()) {
      if (auto counts = snapshot.get(shelves::counts, verb.verb()); !counts.verb().empty())
        *result.add_counts() = std::move(counts);
    }
    if (filtered && !question.all_entries()) {
      if (auto entry = snapshot.get(shelves::entries, verb.verb()); !entry.verb().empty())
        *result.add_entries() = std::move(entry);
    }
    proto::Evidence& evidence = *result.add_evidence();
    if (verb.evidence()) evidence = snapshot.get(shelves::evidence, verb.verb());
    name_files(evidence, snapshot, paths);
  }
  return result;
}

proto::Question all_counts_question() {
  proto::Question question;
  question.set_all_counts(true);
  question.set_frame_totals(true);
  return question;
}

}  // namespace ramka
