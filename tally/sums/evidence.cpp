#include "tally/sums/evidence.h"

#include <cmath>
#include <map>

#include "input/text/text.h"

namespace ramka {
namespace {

using google::protobuf::RepeatedPtrField;

void merge_one(proto::FrameEvidence& into, proto::FrameEvidence& from) {
  std::vector<uint32_t> documents;
  std::ranges::set_union(into.documents(), from.documents(), std::back_inserter(documents));
  documents.resize(std::min(documents.size(), documents_kept));
  into.mutable_documents()->Assign(documents.begin(), documents.end());

  std::vector<proto::Example*> examples;
  for (auto* side : {&into, &from}) {
    for (auto& example : *side->mutable_examples()) examples.push_back(&example);
  }
  keep_best_examples(examples,
                     [](const auto* example) { return std::pair(example->rank(), example->document()); });
  RepeatedPtrField<proto::Example> kept;
  for (auto* example : examples) kept.Add(std::move(*example));
  into.mutable_examples()->Swap(&kept);
}

void merge_one(proto::SlotEvidence& into, proto::SlotEvidence& from) {
  std::vector<std::pair<uint32_t, std::string_view>> sample;
  for (const auto* side : {&into, &from}) {
    const auto heads = split(side->heads(), '\n');
    for (int i = 0; i < side->hashes_size() && i < std::ssize(heads); ++i)
      sample.emplace_back(side->hashes(i), heads[i]);
  }
  std::ranges::sort(sample);
  sample.resize(std::min(sample.size(), heads_kept));
  std::string heads;
  into.clear_hashes();
  for (const auto& [hash, head] : sample) {
    into.add_hashes(hash);
    heads.append(head).push_back('\n');
  }
  into.set_heads(std::move(heads));
}

template <typename Item, typename Name>
void merge_sorted(RepeatedPtrField<Item>& into, RepeatedPtrField<Item>& from, Name name) {
  const int ours = into.size();
  int our = 0;
  for (Item& item : from) {
    while (our < ours && (into[our].*name)() < (item.*name)()) ++our;
    if (our < ours && (into[our].*name)() == (item.*name)()) {
      merge_one(into[our], item);
    } else {
      into.Add(std::move(item));
    }
  }
  std::inplace_merge(into.pointer_begin(), into.pointer_begin() + ours, into.pointer_end(),
                     [&](const Item* a, const Item* b) { return (a->*name)() < (b->*name)(); });
}

}  // namespace

void merge(proto::Evidence& into, proto::Evidence&& from) {
  merge_sorted(*into.mutable_frames(), *from.mutable_frames(), &proto::FrameEvidence::frame);
  merge_sorted(*into.mutable_slots(), *from.mutable_slots(), &proto::SlotEvidence::slot);
}

Spread spread_of(const proto::FrameEvidence& evidence, uint64_t k) {
  const auto sampled = static_cast<uint64_t>(evidence.documents_size());
  if (sampled < documents_kept || sampled == k) return {sampled, false};
  // The K-th smallest of N uniform hashes lies near K / N of the way up.
  const double share = (*evidence.documents().rbegin() + 1.0) / 0x1p32;
  const auto estimate = static_cast<uint64_t>(std::llround((documents_kept - 1) / share));
  return {std::min(std::max(estimate, sampled), k), true};
}

std::vector<HeadWord> head_words(const proto::SlotEvidence& evidence) {
  std::map<std::string_view, uint64_t> counts;
  for (const auto head : split(evidence.heads(), '\n')) {
    if (!head.empty()) ++counts[head];
  }
  std::vector<HeadWord> words;
  words.reserve(counts.size());
  for (const auto& [lemma, count] : counts) words.push_back({std::string(lemma), count});
  std::ranges::stable_sort(words, std::greater{}, &HeadWord::count);
  return words;
}

}  // namespace ramka
