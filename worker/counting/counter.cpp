#include "worker/counting/counter.h"

#include "corpus/sentences/print.h"
#include "tally/coverage/problems.h"

namespace ramka {

Counter::Counter(const proto::Settings& settings, FetchBlob fetch, std::function<void()> tick)
    : parser_(compile_grammar(settings.grammar(), settings.grammar_name())),
      reader_(parser_.grammar().tree_heads.has_value(), std::move(fetch)),
      sums_(parser_.grammar().classes.size()),
      tick_(std::move(tick)) {
  if (settings.evidence()) sampler_.emplace();
}

void Counter::count(const proto::Piece& piece, std::string_view bytes) {
  part_ = tally_.add_parts();
  part_->set_file(piece.file());
  part_->set_begin(piece.begin());
  part_->set_end(piece.end());
  part_->set_weight(piece.weight());
  reader_.read(piece, bytes, *this);
}

void Counter::take(const Batch& batch) {
  const Analysis& analysis = parser_.parse(batch);
  sums_.add(analysis);
  if (sampler_) sampler_->add(batch, analysis, parser_.names(), part_->file());
  for (const Sentence& sentence : batch.sentences) {
    const SentencePrint print(batch, sentence);
    part_->add_prints(print.letters);
    print.add_to(*part_->mutable_checksums());
  }
  part_->set_segments(part_->segments() + batch.segments.size());
  proto::Totals& totals = *tally_.mutable_totals();
  totals.set_segments(totals.segments() + batch.segments.size());
  totals.set_sentences(totals.sentences() + batch.sentences.size());
  if (tick_) tick_();
}

void Counter::leave_out(const proto::Fault& fault) {
  add_problem(*part_->mutable_problems(), fault);
  if (tick_) tick_();
}

proto::Tally Counter::take_tally() {
  sums_.hand_over(parser_.names(), tally_);
  if (sampler_) sampler_->hand_over(parser_.names(), tally_);
  return std::exchange(tally_, {});
}

bool Counter::is_heavy() const {
  return sums_.size() > 460'000 || (sampler_ && sampler_->pending_bytes() > (12U << 20U));
}

bool Counter::is_worn() const {
  return parser_.names().verbs.size() + parser_.names().frames.size() > 500'000;
}

}  // namespace ramka
