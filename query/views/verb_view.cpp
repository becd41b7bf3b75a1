#include "query/views/verb_view.h"

#include "input/text/text.h"
#include "lexicon/slots/phrase.h"
#include "polish/reflexive.h"
#include "tally/sums/frame.h"

namespace ramka {
namespace {

// Dictionaries often do not say which kind of place a verb takes.
std::string without_place_kinds(std::string_view frame) {
  auto slots = slots_of(frame);
  std::ranges::replace_if(slots, is_general_place, "xp(_)");
  return frame_of(slots);
}

std::vector<SlotView> slot_views(const Counts::Verb& verb, const proto::Evidence& evidence) {
  constexpr size_t heads_shown = 8;
  std::vector<SlotView> views;
  for (const TableRow& slot : verb.slots) {
    if (slot.name.starts_with(note_mark)) continue;
    SlotView& view = views.emplace_back(SlotView{std::string(slot.name), occurrences(slot)});
    const auto sample = std::ranges::lower_bound(evidence.slots(), slot.name, {}, &proto::SlotEvidence::slot);
    if (sample == evidence.slots().end() || sample->slot() != slot.name) continue;
    view.heads = head_words(*sample);
    view.heads.resize(std::min(view.heads.size(), heads_shown));
    view.estimated = sample->hashes_size() == heads_kept && view.count > heads_kept;
    if (!view.estimated) continue;
    for (HeadWord& head : view.heads) head.count = head.count * view.count / heads_kept;
  }
  std::ranges::stable_sort(views, std::greater{}, &SlotView::count);
  return views;
}

class FrameLister {
 public:
  FrameLister(const VerbRequest& request, const Counts::Verb& verb, const proto::Entry& entry,
              const proto::Evidence& evidence)
      : request_(request), verb_(verb), entry_(entry), evidence_(evidence) {
    for (const auto& frame : entry.frames()) scored_[frame.frame()] = &frame;
    if (request.beside == nullptr) return;
    if (const auto listed = request.beside->verbs.find(verb.name); listed != request.beside->verbs.end())
      gold_ = listed->second;
  }

  void list(VerbView& view) {
    if (request_.beside != nullptr) view.in_gold = gold_.has_value();
    if (request_.only_frame) return add(view, *request_.only_frame, Look::within);
    for (const auto& frame : entry_.frames()) {
      // Under `none`, a common verb has thousands.
      if (frame.accepted() && is_wanted(frame.frame()))
        add(view, frame.frame(), view.frames.size() < 100 ? Look::within : Look::exact);
    }
    for (const std::string& frame : gold_.value_or(FrameSet())) {
      if (!shown_.contains(frame) && is_wanted(frame)) add(view, frame, Look::within);
    }
    std::vector<TableRow> rest = verb_.frames;
    std::erase_if(rest,
                  [&](const TableRow& row) { return shown_.contains(row.name) || !is_wanted(row.name); });
    std::ranges::stable_sort(rest, std::greater{}, &TableRow::count);
    view.frames_not_shown = rest.size() - std::min(rest.size(), request_.most_rejected);
    rest.resize(rest.size() - view.frames_not_shown);
    for (const TableRow& row : rest) add(view, row.name, Look::exact);
    const auto rejected = std::ranges::find_if_not(view.frames, is_accepted, &FrameView::verdict);
    std::ranges::stable_sort(rejected, view.frames.end(), std::greater{}, &FrameView::k);
  }

 private:
  [[nodiscard]] bool is_wanted(std::string_view frame) const {
    return request_.with_slot.empty() || std::ranges::any_of(slots_of(frame), [&](std::string_view slot) {
             return slot == request_.with_slot || instantiates(request_.with_slot, slot);
           });
  }

  void add(VerbView& view, std::string_view frame, Look look) {
    FrameView& added =
        view.frames.emplace_back(FrameView{support_of(frame, verb_, evidence_, look), std::string(frame)});
    Grounds grounds{.frame_seen = added.within > 0};
    if (const auto scored = scored_.find(frame); scored != scored_.end()) {
      added.score = scored->second->score();
      grounds.reaches_cutoff = scored->second->accepted();
      added.k = scored->second->k();
      added.realisations = scored->second->realisations();
    }
    added.verdict = verdict_on(grounds);
    const std::string general = without_place_kinds(frame);
    if (gold_) added.in_gold = gold_->contains(frame) || gold_->contains(general);
    shown_.insert({added.frame, general});
  }

  const VerbRequest& request_;
  const Counts::Verb& verb_;
  const proto::Entry& entry_;
  const proto::Evidence& evidence_;
  std::unordered_map<std::string_view, const proto::Entry::Frame*> scored_;
  std::optional<FrameSet> gold_;
  FrameSet shown_;
};

}  // namespace

VerbView view_verb(const Source& source, const VerbRequest& request) {
  VerbView view{.verb = tidy(request.verb)};
  proto::Question question;
  question.set_verb_totals(true);
  question.add_verbs()->set_verb(view.verb);
  question.mutable_verbs(0)->set_evidence(true);
  const Judged judged = fetch_judged(
      source, question, request.judged != nullptr ? FilterRequest{Filter::none} : request.filter);
  const Judged& verdicts = request.judged != nullptr ? *request.judged : judged;
  const proto::Answer& answer = judged.counts.answer();
  view.status = answer.status();
  view.filtering = verdicts.lexicon.filtering;

  const auto totals = rows_of(answer.verb_totals());
  if (const std::string twin = twin_of(view.verb); count_in(totals, twin) > 0)
    view.twin = {twin, count_in(totals, twin)};
  const Counts::Verb* verb = judged.counts.find(view.verb);
  if (verb == nullptr || verb->n == 0) {
    view.suggestions = search_verbs(totals, view.verb, 8);
    return view;
  }
  view.n = verb->n;
  FrameLister(request, *verb, verdicts.entry(view.verb), answer.evidence(0)).list(view);
  view.slots = slot_views(*verb, answer.evidence(0));
  return view;
}

}  // namespace ramka
