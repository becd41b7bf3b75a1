#include "worker/counting/sampler.h"

#include <numeric>

#include "grammar/engine/word_symbols.h"
#include "runtime/containers/hash.h"
#include "tally/sums/evidence.h"
#include "worker/counting/sums.h"

namespace ramka {
namespace {

constexpr size_t longest_example = 200;  // segments; of a longer sentence, those around the verb
constexpr size_t file_hash_size = 16;

// Gives the rank of an example, of which lower is better. Its top two bits say how far the sentence is from a
// readable length, and the rest come from the hash.
uint64_t rank_of(uint64_t hash, size_t length) {
  constexpr size_t shortest_readable = 5;  // segments
  constexpr size_t longest_readable = 20;
  uint64_t awkwardness = 0;
  if (length < shortest_readable || length > longest_readable) ++awkwardness;
  if (length > 2 * longest_readable) ++awkwardness;
  if (length > 4 * longest_readable) ++awkwardness;
  return awkwardness << 62U | hash >> 2U;
}

// The sample of a frame's documents keeps the top half of each one's hash.
uint32_t short_hash(uint64_t document) { return document >> 32U; }

// Adds `hash` to an ascending set of at most `most`, and returns the largest that could still be added.
uint32_t add_hash(absl::InlinedVector<uint32_t, 4>& hashes, uint32_t hash, size_t most) {
  if (const auto* at = std::ranges::lower_bound(hashes, hash); at == hashes.end() || *at != hash) {
    const auto index = at - hashes.begin();
    if (hashes.size() == most) hashes.pop_back();
    hashes.insert(hashes.begin() + index, hash);
  }
  return hashes.size() == most ? hashes.back() : ~0U;
}

// This names a sample that has something new for the tally. The evidence of a verb is written in their order.
struct News {
  VerbId verb;
  bool is_slot;
  uint32_t name_rank;
  uint32_t sample;  // an index into the samples of frames, or of slots
  auto operator<=>(const News&) const = default;
};

// Sorts the items by sample, and returns where each sample's begin.
template <typename Item>
std::vector<uint32_t> group_by_sample(std::vector<Item>& items, size_t samples) {
  std::vector<uint32_t> begins(samples + 1);
  for (const Item& item : items) ++begins[number_of(item.sample)];
  std::partial_sum(begins.begin(), begins.end(), begins.begin());
  std::vector<Item> grouped(items.size());
  for (const Item& item : items) grouped[--begins[number_of(item.sample)]] = item;
  items = std::move(grouped);
  return begins;
}

}  // namespace

struct Sampler::Occurrence {
  const Batch& batch;
  const Names& names;
  const std::string& file;
  const Observation& observation;
  std::span<const Filler> fillers;
  Place place;
};

Sampler::Slice Sampler::keep(std::string_view text) {
  texts_ += text;
  return {static_cast<uint32_t>(texts_.size() - text.size()), static_cast<uint32_t>(text.size())};
}

void Sampler::add(const Batch& batch, const Analysis& analysis, const Names& names, const std::string& file) {
  const uint64_t file_hash = hash64(file);
  std::vector<uint64_t> documents;
  for (const Document& document : batch.documents) documents.push_back(hash64(document.position, file_hash));
  for (const Observation& observation : analysis.observations) {
    frame_gates_.prefetch(pair_key(observation.verb, observation.frame));
    for (const Filler& filler : analysis.fillers_of(observation)) {
      if (!filler.note) slot_gates_.prefetch(pair_key(observation.verb, filler.slot));
    }
  }
  for (const Observation& observation : analysis.observations) {
    if (observation.is_aside()) continue;
    const Sentence& sentence = batch.sentences[observation.sentence];
    const uint64_t hash =
        hash64(observation.span.head - sentence.begin, hash64(sentence.position, file_hash));
    const Occurrence occurrence{batch,
                                names,
                                file,
                                observation,
                                analysis.fillers_of(observation),
                                {rank_of(hash, sentence.end - sentence.begin), documents[sentence.document]}};
    FrameGate& gate = frame_gates_.get(pair_key(observation.verb, observation.frame), [&] {
      frames_.push_back({observation.verb, observation.frame});
      return FrameGate{static_cast<FrameSampleId>(frames_.size() - 1)};
    });
    if (occurrence.place.first <= gate.rank || short_hash(occurrence.place.second) <= gate.document)
      offer_frame(occurrence, gate);
    for (const Filler& filler : occurrence.fillers) {
      if (filler.note || filler.implied) continue;
      SlotGate& slot_gate = slot_gates_.get(pair_key(observation.verb, filler.slot), [&] {
        slots_.push_back({observation.verb, filler.slot});
        return SlotGate{static_cast<SlotSampleId>(slots_.size() - 1)};
      });
      if (const auto head = static_cast<uint32_t>(hash); head <= slot_gate.hash)
        offer_head(occurrence, filler, head, slot_gate);
    }
  }
}

void Sampler::offer_frame(const Occurrence& occurrence, FrameGate& gate) {
  FrameSample& sample = frames_[number_of(gate.sample)];
  if (!std::exchange(sample.touched, true)) touched_.push_back(gate.sample);
  const auto document = short_hash(occurrence.place.second);
  if (document <= gate.document) gate.document = add_hash(sample.documents, document, documents_kept);
  if (occurrence.place.first > gate.rank) return;

  absl::InlinedVector<Place, examples_kept + 1> best(sample.examples.begin(), sample.examples.end());
  best.push_back(occurrence.place);
  keep_best_examples(best, std::identity{});
  if (std::ranges::find(best, occurrence.place) == best.end()) return;
  sample.examples.assign(best.begin(), best.end());
  // While two of the examples share a document, one of any rank from a new document can still get in.
  if (best.size() == examples_kept && std::ranges::count(best, best.back().second, &Place::second) == 1)
    gate.rank = best.back().first;
  write_example(occurrence, examples_.emplace_back(Example{gate.sample, occurrence.place}));
}

void Sampler::write_example(const Occurrence& occurrence, Example& example) {
  const Batch& batch = occurrence.batch;
  const Sentence& sentence = batch.sentences[occurrence.observation.sentence];
  const Span verb = occurrence.observation.span;
  size_t begin = sentence.begin;
  size_t end = sentence.end;
  if (end - begin > longest_example) {
    begin = verb.head - std::min(verb.head - begin, longest_example / 2);
    end = std::min(end, begin + longest_example);
  }
  example.source = keep(occurrence.file);
  example.source.size += keep(batch.documents[sentence.document].name).size;
  starts_.clear();
  example.text =
      keep(running_text(std::span(batch.segments).subspan(begin, end - begin), *batch.vocabulary, &starts_));

  const auto mark = [&](Span span, bool shown) {
    const size_t first = std::max<size_t>(span.first, begin);
    const size_t last = std::min<size_t>(span.last, end - 1);
    shown = shown && first <= last;
    marks_.push_back(shown ? starts_[first - begin] : 0);
    marks_.push_back(shown ? starts_[last - begin] + batch.vocabulary->form(batch.segments[last].form).size()
                           : 0);
  };
  absl::InlinedVector<const Filler*, 8> slots;
  for (const Filler& filler : occurrence.fillers) {
    if (!filler.note) slots.push_back(&filler);
  }
  std::ranges::sort(slots, {}, [&](const Filler* filler) {
    return std::string_view(occurrence.names.slots[filler->slot]);
  });
  example.marks = {static_cast<uint32_t>(marks_.size()), static_cast<uint32_t>(2 * slots.size() + 2)};
  mark(verb, true);
  for (const Filler* filler : slots) mark(filler->span, !filler->implied);
}

void Sampler::offer_head(const Occurrence& occurrence, const Filler& filler, uint32_t hash, SlotGate& gate) {
  gate.hash = add_hash(slots_[number_of(gate.sample)].hashes, hash, heads_kept);
  const SetId set = occurrence.batch.segments[filler.span.head].set;
  heads_.push_back({gate.sample, hash, keep(lemma_by_rank(*occurrence.batch.vocabulary, set, filler.lemma))});
}

void Sampler::fill(proto::FrameEvidence& evidence, FrameSample& sample,
                   std::span<const Example> examples) const {
  sample.touched = false;
  evidence.mutable_documents()->Assign(sample.documents.begin(), sample.documents.end());
  for (const Place& place : sample.examples) {
    const auto example = std::ranges::find(examples, place, &Example::place);
    if (example == examples.end()) continue;
    proto::Example& out = *evidence.add_examples();
    out.set_rank(place.first);
    out.set_document(place.second);
    *out.mutable_file() = text_of(example->source).substr(0, file_hash_size);
    *out.mutable_title() = text_of(example->source).substr(file_hash_size);
    *out.mutable_text() = text_of(example->text);
    const auto marks = std::span(marks_).subspan(example->marks.begin, example->marks.size);
    out.mutable_marks()->Assign(marks.begin(), marks.end());
  }
}

void Sampler::fill(proto::SlotEvidence& evidence, std::span<Head> heads) const {
  std::ranges::sort(heads, [&](const Head& a, const Head& b) {
    return a.hash != b.hash ? a.hash < b.hash : text_of(a.lemma) < text_of(b.lemma);
  });
  const auto& best = slots_[number_of(heads.front().sample)].hashes;
  for (const Head& head : heads.first(std::min(heads.size(), heads_kept))) {
    if (head.hash > best.back()) break;
    evidence.add_hashes(head.hash);
    evidence.mutable_heads()->append(text_of(head.lemma)).push_back('\n');
  }
}

void Sampler::hand_over(const Names& names, proto::Tally& tally) {
  const NameOrder frame_order(names.frames);
  const NameOrder slot_order(names.slots);
  const auto example_begins = group_by_sample(examples_, frames_.size());
  const auto head_begins = group_by_sample(heads_, slots_.size());
  std::vector<News> order;
  for (const FrameSampleId id : touched_) {
    const FrameSample& sample = frames_[number_of(id)];
    order.push_back({sample.verb, false, frame_order.rank_of(sample.frame), number_of(id)});
  }
  for (uint32_t index = 0; index < slots_.size(); ++index) {
    if (head_begins[index] < head_begins[index + 1])
      order.push_back({slots_[index].verb, true, slot_order.rank_of(slots_[index].slot), index});
  }
  std::ranges::sort(order);

  proto::Evidence evidence;
  for (size_t i = 0; i < order.size(); ++i) {
    const auto [verb, is_slot, rank, index] = order[i];
    if (is_slot) {
      evidence.add_slots()->set_slot(names.slots[slots_[index].slot]);
      fill(*evidence.mutable_slots()->rbegin(),
           {heads_.data() + head_begins[index], heads_.data() + head_begins[index + 1]});
    } else {
      evidence.add_frames()->set_frame(names.frames[frames_[index].frame]);
      fill(*evidence.mutable_frames()->rbegin(), frames_[index],
           {examples_.data() + example_begins[index], examples_.data() + example_begins[index + 1]});
    }
    if (i + 1 < order.size() && order[i + 1].verb == verb) continue;
    auto& samples = *tally.add_samples();
    samples.set_verb(names.verbs[verb]);
    evidence.SerializeToString(samples.mutable_evidence());
    evidence.Clear();
  }
  touched_.clear();
  // Their memory is given back, since the tally is about to need as much.
  examples_ = std::vector<Example>();
  heads_ = std::vector<Head>();
  marks_ = std::vector<uint32_t>();
  std::string().swap(texts_);
  if (frames_.size() + slots_.size() > most_samples_) *this = Sampler(most_samples_);
}

}  // namespace ramka
