#include "aggregator/bookkeeper.h"

#include "input/hash.h"
#include "query/handler.h"
#include "query/sheets.h"

namespace ramka {
namespace {

// Checked before anything is merged, so that a bad tally changes nothing.
bool is_well_formed(const proto::Tally& tally) {
  const auto is_sorted = [](const proto::Table& table, bool one_column) {
    const auto rows = rows_of(table);
    return (rows.empty() || (rows.front().sums.size() == 1) == one_column) &&
           std::ranges::adjacent_find(rows, std::greater_equal{}, &TableRow::name) == rows.end();
  };
  try {
    uint64_t observations = 0;
    for (const proto::VerbCounts& verb : tally.verbs()) {
      if (verb.verb().empty() || !is_sorted(verb.frames(), true) || !is_sorted(verb.slots(), false))
        return false;
      observations += sum_of(verb.frames());
    }
    return is_sorted(tally.frame_totals(), true) && is_sorted(tally.totals().dropped(), true) &&
           observations == tally.totals().observations() && observations == sum_of(tally.frame_totals());
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Bookkeeper::Bookkeeper(Store& store)
    : store_(store), manifest_(store.snapshot()), status_(store.snapshot().get(shelves::status)) {}

std::string Bookkeeper::job() const {
  return Digest().add(std::to_string(status_.identity())).add(status_.settings().SerializeAsString()).bytes();
}

proto::Ledger Bookkeeper::ledger() const {
  proto::Ledger ledger;
  *ledger.mutable_settings() = status_.settings();
  manifest_.fill(ledger);
  return ledger;
}

proto::Receipt Bookkeeper::open(const proto::Opening& opening) {
  const bool same_settings = opening.settings().SerializeAsString() == status_.settings().SerializeAsString();
  if (!same_settings && !opening.fresh() && status_.totals().segments() > 0) {
    throw Error("the store was counted with other settings; add --fresh to count everything anew");
  }
  if (opening.fresh() || !same_settings) {
    commit();
    std::filesystem::remove(store_.folder() / lexicon_file);
    if (status_.commits() > 0) commit_.clear_all();
    manifest_ = {};
    status_.Clear();
    status_.set_identity(random_id());
    *status_.mutable_settings() = opening.settings();
  }
  manifest_.open(opening);
  has_pending_ = true;
  commit();
  proto::Receipt receipt;
  receipt.set_job(job());
  *receipt.mutable_status() = status_;
  for (const proto::File& file : opening.files()) {
    if (const auto* content = manifest_.content(file.hash())) *receipt.add_contents() = *content;
  }
  return receipt;
}

proto::Receipt Bookkeeper::add(const proto::Tally& tally) {
  proto::Receipt receipt;
  receipt.set_accepted(tally.job() == job() && is_well_formed(tally) && manifest_.admit(tally));
  if (receipt.accepted()) {
    for (const proto::VerbCounts& verb : tally.verbs()) merge(verbs_[verb.verb()], verb);
    for (const auto& samples : tally.samples()) commit_.add_evidence(samples.verb(), samples.evidence());
    merge(frame_totals_, tally.frame_totals());
    merge(*status_.mutable_totals(), tally.totals());
    status_.clear_filtering();
    manifest_.summarise(status_);
    has_pending_ = true;
  }
  std::set<std::string_view> named;
  for (const proto::Tally::Part& part : tally.parts()) {
    const auto* content = manifest_.content(part.file());
    if (content != nullptr && named.insert(part.file()).second) *receipt.add_contents() = *content;
  }
  *receipt.mutable_status() = status_;
  return receipt;
}

void Bookkeeper::close(const proto::Closing& closing) {
  manifest_.close(closing);
  has_pending_ = true;
  commit();
}

void Bookkeeper::commit() {
  if (!std::exchange(has_pending_, false)) return;
  if (!verbs_.empty()) {
    const Snapshot stored = store_.snapshot();
    proto::Table verb_totals;
    for (auto& [verb, counts] : std::exchange(verbs_, {})) {
      if (const uint64_t n = sum_of(counts.frames()); n > 0) add_row(verb_totals, verb, n);
      merge(counts, stored.get(shelves::counts, verb));
      counts.set_verb(verb);
      commit_.put(shelves::counts, verb, counts);
    }
    merge(verb_totals, stored.get(shelves::verb_totals));
    merge(frame_totals_, stored.get(shelves::frame_totals));
    commit_.put(shelves::verb_totals, {}, verb_totals);
    commit_.put(shelves::frame_totals, {}, std::exchange(frame_totals_, {}));
  }
  manifest_.save(commit_);
  manifest_.summarise(status_);
  status_.set_commits(status_.commits() + 1);
  commit_.put(shelves::status, {}, status_);
  store_.write(std::exchange(commit_, {}));
}

void Bookkeeper::filter(const FilterRequest& request) {
  const auto path = store_.folder() / lexicon_file;
  if (status_.filtering().recipe() == request.recipe(status_.settings()) && exists(path)) return;
  const Counts counts(answer(store_.snapshot(), all_counts_question()));
  FilterRequest adapted = request;
  Gold gold = request.gold != nullptr ? *request.gold : Gold();
  adapt_letter_case(gold, [&](std::string_view verb) { return counts.find(verb) != nullptr; });
  if (request.gold != nullptr) adapted.gold = &gold;
  const Lexicon lexicon = make_lexicon(counts, adapted, Keep::accepted);

  // Should we die between the file and the commit, the next run must not take the file for the old lexicon.
  has_pending_ = status_.has_filtering();
  status_.clear_filtering();
  commit();
  std::string text;
  write_lexicon(counts, lexicon, SheetFormat::tsv, [&](std::string_view part) { text += part; });
  replace_file(path, text);
  if (!info(filter_named(lexicon.filtering.filter())).self_contained) {
    for (const proto::Entry& entry : lexicon.entries) commit_.put(shelves::entries, entry.verb(), entry);
  }
  // Samples are otherwise merged at every reading, which is slow for the few verbs that have thousands.
  for (const Counts::Verb& verb : counts.verbs()) {
    if (constexpr size_t many_frames = 1000; verb.frames.size() < many_frames) continue;
    commit_.put(shelves::evidence, verb.name, store_.snapshot().get(shelves::evidence, verb.name));
  }
  *status_.mutable_filtering() = lexicon.filtering;
  has_pending_ = true;
  commit();
}

}  // namespace ramka
