#include "aggregator/bookkeeper.h"

#include "query/handler/handler.h"
#include "query/rows/lexicon_rows.h"
#include "runtime/containers/hash.h"
#include "tally/coverage/likeness.h"
#include "tally/coverage/paths.h"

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

// Of the counts that a new recount would replace, unless they are damaged.
uint64_t segments_at_stake(const Store& store) {
  try {
    const proto::Status status = store.snapshot().get(shelves::status);
    return store.is_recounting() ? status.replaces() : status.totals().segments();
  } catch (const Damaged&) {
    return 0;
  }
}

}  // namespace

// Not before it is needed, since a store that is to be counted anew may be damaged.
void Bookkeeper::load() {
  if (loaded_) return;
  const Snapshot stored = store_.snapshot();
  manifest_ = Manifest(stored);
  status_ = stored.get(shelves::status);
  loaded_ = true;
}

proto::Ledger Bookkeeper::ledger(bool fresh) {
  proto::Ledger ledger;
  if (fresh) return ledger;
  load();
  *ledger.mutable_settings() = status_.settings();
  ledger.set_allows_overlap(status_.allows_overlap());
  ledger.set_is_recount(store_.is_recounting());
  manifest_.fill(ledger);
  return ledger;
}

proto::Likenesses Bookkeeper::compare(const proto::Inquiry& inquiry) {
  commit();
  std::set<std::string_view> given;
  for (const proto::Prints& prints : inquiry.files()) given.insert(prints.file());
  proto::Likenesses found = find_likenesses([&](const auto& visit) {
    if (!inquiry.fresh()) {
      store_.snapshot().each(shelves::prints, [&](const proto::Prints& prints) {
        if (!given.contains(prints.file())) visit(prints);
      });
    }
    std::ranges::for_each(inquiry.files(), visit);
  });
  found.set_id(inquiry.id());
  return found;
}

// Whether the run goes on with the store as it is. One with nothing to lose is simply emptied for another
// corpus.
bool Bookkeeper::continues(const proto::Opening& opening) {
  load();
  const bool same_settings = opening.settings().SerializeAsString() == status_.settings().SerializeAsString();
  const bool same_count = same_settings && manifest_.knows_any_of(opening);
  if (store_.is_recounting() && !same_count) {
    throw Error(
        "{}: holds an unfinished recount of other files or with other settings; finish it, begin another "
        "with --fresh, or remove {} to go on with the earlier counts",
        store_.folder().string(), (store_.folder() / recount_folder).string());
  }
  if (status_.totals().segments() == 0) return same_count;
  if (!same_settings)
    throw Error("the store was counted with other settings; add --fresh to count everything anew");
  return true;
}

void Bookkeeper::start_anew(const proto::Settings& settings) {
  commit();
  const bool blank = store_.is_blank();
  const uint64_t replaced = segments_at_stake(store_);
  if (!blank || store_.snapshot().get(shelves::status).commits() > 0) store_.begin_recount();
  if (blank && store_.is_recounting()) store_.finish_recount();
  manifest_ = {};
  status_.Clear();
  status_.set_identity(random_id());
  status_.set_replaces(replaced);
  *status_.mutable_settings() = settings;
  loaded_ = true;
}

// What earlier runs passed over stays listed, unless this one has looked at the same place.
void Bookkeeper::note_passed_over(const proto::Opening& opening) {
  const proto::Paths before = store_.snapshot().get(shelves::passed_over);
  const std::set<std::string_view> roots(opening.roots().begin(), opening.roots().end());
  std::vector<std::string> paths = unpack_paths(opening.passed_over());
  for (const std::string& path : unpack_paths(before)) {
    std::filesystem::path place = path;
    while (place.has_relative_path() && !roots.contains(place.native())) place = place.parent_path();
    if (!roots.contains(place.native())) paths.push_back(path);
  }
  const proto::Paths now = pack_paths(std::move(paths));
  status_.set_passed_over(now.rests_size());
  if (now.SerializeAsString() != before.SerializeAsString()) commit_.put(shelves::passed_over, {}, now);
}

proto::Receipt Bookkeeper::open(const proto::Opening& opening) {
  if (opening.fresh() || !continues(opening)) start_anew(opening.settings());
  manifest_.open(opening);
  note_passed_over(opening);
  if (opening.allow_overlap()) status_.set_allows_overlap(true);
  job_ = Digest().add(std::to_string(status_.identity())).add(status_.settings().SerializeAsString()).bytes();
  has_pending_ = true;
  commit();
  proto::Receipt receipt;
  receipt.set_job(job_);
  *receipt.mutable_status() = status_;
  for (const proto::File& file : opening.files()) {
    if (const auto* content = manifest_.content(file.hash())) *receipt.add_contents() = *content;
  }
  return receipt;
}

proto::Receipt Bookkeeper::add(const proto::Tally& tally) {
  proto::Receipt receipt;
  receipt.set_accepted(!job_.empty() && tally.job() == job_ && is_well_formed(tally) &&
                       manifest_.admit(tally));
  if (receipt.accepted()) {
    for (const proto::VerbCounts& verb : tally.verbs()) merge(verbs_[verb.verb()], verb);
    for (const auto& samples : tally.samples()) commit_.add_evidence(samples.verb(), samples.evidence());
    for (const proto::Tally::Part& part : tally.parts()) {
      proto::Prints prints;
      prints.set_file(part.file());
      *prints.mutable_sentences() = part.prints();
      prints.set_forms(part.checksums().forms());
      if (!part.prints().empty()) commit_.put(shelves::prints, part.file() + sortable(part.begin()), prints);
    }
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

// The survey compares only the openings of a new store's files. This sees all of them, though only once it is
// too late to leave one out.
void Bookkeeper::look_for_overlap() {
  status_.clear_counted_twice();
  if (status_.has_filtering() || status_.allows_overlap() || status_.files() < 2) return;
  const auto note = [&](const std::string& one, const std::string& other) {
    if (!status_.counted_twice().empty()) return;
    for (const std::string& hash : {one, other}) status_.add_counted_twice(manifest_.content(hash)->path());
  };
  const proto::Likenesses found = compare({});
  for (const auto& group : found.same()) {
    if (!group.is_short()) note(group.files(0), group.files(1));
  }
  for (const auto& pair : found.overlapping()) note(pair.part(), pair.whole());
}

proto::Status Bookkeeper::close(const proto::Closing& closing, const FilterRequest& request) {
  manifest_.close(closing);
  if (!closing.has_failure()) look_for_overlap();
  has_pending_ = true;
  commit();
  store_.settle();
  const uint64_t segments = status_.totals().segments();
  const bool is_loss = store_.is_recounting() && segments < status_.replaces() && manifest_.has_ruined_file();
  const bool worthless = segments == 0 || is_loss;
  const bool sound = !closing.has_failure() && !worthless && status_.counted_twice().empty();
  if (sound) filter(request);
  store_.settle();

  proto::Status status = status_;
  if (!store_.is_recounting()) return status;
  if (sound && !manifest_.misses_a_file()) {
    store_.finish_recount();
    return status;
  }
  status.set_recount(proto::RECOUNT_SHOWN);
  if (closing.has_failure() ? !closing.failure().resumable() : worthless) {
    store_.abandon_recount();
    loaded_ = false;
    job_.clear();
  }
  return status;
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
  const auto path = store_.lexicon_path();
  if (status_.filtering().recipe() == request.recipe(status_.settings()) && exists(path) &&
      Digest().add(read_file(path)).bytes() == status_.filtering().file()) {
    return;
  }
  const Counts counts(answer(store_.snapshot(), all_counts_question()));
  FilterRequest adapted = request;
  std::optional<Gold> gold;
  if (request.gold != nullptr)
    adapted.gold =
        &gold.emplace(in_letter_case_of(*request.gold, store_.snapshot().get(shelves::verb_totals)));
  const Lexicon lexicon = make_lexicon(counts, adapted, Keep::accepted);

  // Should we die between the file and the commit, the next run must not take the file for the old lexicon.
  has_pending_ = status_.has_filtering();
  status_.clear_filtering();
  commit();
  const std::string text = written([&](const Output& output) {
    TsvSheet sheet(output);
    write_lexicon(counts, lexicon, sheet);
  });
  replace_file(path, text);
  if (!info(filter_named(lexicon.filtering.filter())).self_contained) {
    for (const proto::Entry& entry : lexicon.entries) commit_.put(shelves::entries, entry.verb(), entry);
  }
  *status_.mutable_filtering() = lexicon.filtering;
  status_.mutable_filtering()->set_file(Digest().add(text).bytes());
  has_pending_ = true;
  commit();
}

}  // namespace ramka
