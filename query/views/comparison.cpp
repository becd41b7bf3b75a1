#include "query/views/comparison.h"

#include <cmath>

#include "query/views/examples.h"
#include "query/views/verdict.h"
#include "tally/sums/frame.h"

namespace ramka {
namespace {

bool is_wanted(const ComparisonRequest& request, std::string_view verb) {
  return request.verbs.empty() || std::ranges::count(request.verbs, verb) > 0;
}

struct Finding {
  std::string_view verb;
  std::string frame;
  const proto::Entry::Frame* scored = nullptr;  // the best frame that is this one within the inventory
  uint64_t k = 0;
  uint64_t n = 0;
  Verdict verdict = Verdict::never_seen;
  bool verb_listed = true;  // in the dictionary
  ExampleView example;
};

std::string_view note_on(const Finding& finding) {
  if (!is_accepted(finding.verdict)) return wording_of(finding.verdict);
  return finding.verb_listed ? "" : "verb not in the dictionary";
}

struct Findings {
  std::vector<Finding> added;
  std::vector<Finding> confirmed;
  std::vector<Finding> unattested;

  void add_verb(std::string_view name, const Judged& judged, const Gold& gold, Inventory inventory) {
    const Counts::Verb* verb = judged.counts.find(name);
    const uint64_t n = verb != nullptr ? verb->n : 0;
    std::map<std::string, Finding> frames;
    for (const auto& frame : judged.entry(name).frames()) {
      Finding& finding = frames[project(frame.frame(), inventory)];
      if (finding.scored == nullptr) finding.scored = &frame;
    }
    const FrameSet listed = gold.frames_of(name, inventory);
    for (const std::string& frame : listed) frames[frame];
    frames.erase(std::string(empty_frame));
    for (auto& [frame, finding] : frames) {
      const bool accepted = finding.scored != nullptr && finding.scored->accepted();
      if (!accepted && !listed.contains(frame)) continue;
      finding = {name, frame, finding.scored, n > 0 ? count_in(verb->frames, frame) : 0, n};
      // Looking within larger frames is slow, and only a frame that is not accepted shows the result.
      const bool seen =
          finding.k > 0 || (n > 0 && !accepted && support_of(frame, *verb, {}, Look::within).within > 0);
      finding.verdict = verdict_on({.reaches_cutoff = accepted, .frame_seen = seen, .verb_seen = n > 0});
      finding.verb_listed = gold.verbs.contains(name);
      (!accepted ? unattested : listed.contains(frame) ? confirmed : added).push_back(std::move(finding));
    }
  }
};

// Asks for the evidence of a few verbs at a time, since that of all is large.
void find_examples(const Source& source, const Counts& counts, std::vector<Finding>& findings) {
  std::map<std::string_view, std::vector<Finding*>> by_verb;
  for (Finding& finding : findings) by_verb[finding.verb].push_back(&finding);
  for (auto next = by_verb.begin(); next != by_verb.end();) {
    proto::Question question;
    for (; next != by_verb.end() && question.verbs_size() < 500; ++next) {
      question.add_verbs()->set_verb(std::string(next->first));
      question.mutable_verbs()->rbegin()->set_evidence(true);
    }
    const proto::Answer answer = source.ask(question);
    for (int i = 0; i < question.verbs_size(); ++i) {
      const std::string& verb = question.verbs(i).verb();
      for (Finding* finding : by_verb[verb]) {
        Support support = support_of(finding->frame, *counts.find(verb), answer.evidence(i),
                                     finding->k > 0 ? Look::exact : Look::within);
        if (!support.examples.empty()) finding->example = std::move(support.examples.front());
      }
    }
  }
}

}  // namespace

GoldComparison compare_with_gold(const Source& source, const Judged& judged, const Gold& gold,
                                 Inventory inventory, const ComparisonRequest& request, Sheet& sheet) {
  std::set<std::string_view> verbs;
  for (const proto::Entry& entry : judged.lexicon.entries) verbs.insert(entry.verb());
  for (const auto& [verb, frames] : gold.verbs) verbs.insert(verb);
  Findings findings;
  for (const auto verb : verbs) {
    if (is_wanted(request, verb)) findings.add_verb(verb, judged, gold, inventory);
  }
  GoldComparison totals{findings.added.size(), findings.confirmed.size(), findings.unattested.size()};
  for (const Finding& finding : findings.added) totals.of_unlisted_verbs += finding.verb_listed ? 0 : 1;

  const auto by_score = [](const Finding& finding) {
    return std::tuple(finding.verb_listed, finding.scored->score(), finding.k);
  };
  std::ranges::stable_sort(findings.added, std::greater{}, by_score);
  std::ranges::stable_sort(findings.confirmed, std::greater{}, by_score);
  std::ranges::stable_sort(findings.unattested, std::greater{}, [](const Finding& finding) {
    return std::pair(finding.verdict == Verdict::never_seen, finding.n);
  });
  std::vector<std::string> columns{"status", "verb", "frame", "k", "n", "score", "note", "example", "source"};
  if (sheet.is_for_reading()) columns.pop_back();  // its rows are long enough
  sheet.begin(columns);
  for (const auto& [status, list] : {std::pair{"new", &findings.added},
                                     {"confirmed", &findings.confirmed},
                                     {"unattested", &findings.unattested}}) {
    list->resize(std::min(list->size(), request.limit));
    if (list == &findings.added) find_examples(source, judged.counts, *list);
    for (const Finding& finding : *list) {
      sheet.add({status, finding.verb, finding.frame, finding.k, finding.n,
                 finding.scored != nullptr ? Cell(finding.scored->score()) : Cell(), note_on(finding),
                 finding.example.marked_text(), finding.example.source});
    }
  }
  sheet.finish();
  return totals;
}

void compare_stores(const Counts& ours, const Counts& theirs, const ComparisonRequest& request,
                    Sheet& sheet) {
  struct Difference {
    std::string_view verb;
    std::string_view frame;
    Hypothesis pooled;  // our clauses against those of both stores
    double statistic;
  };
  std::vector<Difference> differences;
  for (const Counts::Verb& verb : ours.verbs()) {
    const Counts::Verb* other = theirs.find(verb.name);
    if (verb.n == 0 || other == nullptr || other->n == 0 || !is_wanted(request, verb.name)) continue;
    std::vector<TableRow> frames;
    std::ranges::set_union(verb.frames, other->frames, std::back_inserter(frames), {}, &TableRow::name,
                           &TableRow::name);
    for (const TableRow& frame : frames) {
      const uint64_t k = count_in(verb.frames, frame.name);
      const Hypothesis pooled{
          .k = k, .n = verb.n, .f = k + count_in(other->frames, frame.name), .total = verb.n + other->n};
      differences.push_back({verb.name, frame.name, pooled, std::abs(likelihood_ratio(pooled))});
    }
  }
  const auto tests = static_cast<double>(differences.size());
  std::erase_if(differences, [](const Difference& difference) { return difference.statistic == 0; });
  std::ranges::stable_sort(differences, std::greater{}, &Difference::statistic);
  differences.resize(std::min(differences.size(), request.limit));
  sheet.begin({"verb", "frame", "k", "n", "other_k", "other_n", "log2_ratio", "g2", "p", "p_bonferroni"});
  for (const auto& [verb, frame, h, statistic] : differences) {
    const auto share = [](uint64_t k, uint64_t n) {
      return (static_cast<double>(k) + 0.5) / (static_cast<double>(n) + 1);
    };
    const double p = p_value(statistic);
    sheet.add({verb, frame, h.k, h.n, h.f - h.k, h.total - h.n,
               Rounded{std::log2(share(h.k, h.n) / share(h.f - h.k, h.total - h.n))}, statistic, p,
               std::min(1.0, p * tests)});
  }
  sheet.finish();
}

}  // namespace ramka
