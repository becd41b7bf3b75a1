#include "corpus/sentences/print.h"

#include "runtime/containers/hash.h"

namespace ramka {

SentencePrint::SentencePrint(const Batch& batch, const Sentence& sentence) : position(sentence.position) {
  constexpr uint32_t base = 0x9E3779B1;
  const Vocabulary& vocabulary = *batch.vocabulary;
  uint32_t of_forms = 0;
  uint32_t of_sets = 0;
  uint64_t sum = 0;
  for (const Segment segment :
       std::span(batch.segments).subspan(sentence.begin, sentence.end - sentence.begin)) {
    const FormPrint form = vocabulary.form_print(segment.form);
    of_forms = of_forms * form.scale + form.hash;
    sum += uint64_t{form.hash} * form.hash;  // squared, to fill all the bits
    of_sets = of_sets * base + vocabulary.set_print(segment.set);
  }
  for (size_t i = sentence.begin; i < sentence.end && !batch.arcs.empty(); ++i)
    of_sets = of_sets * base + hash64(vocabulary.annotation(batch.arcs[i].relation), batch.arcs[i].head);
  letters = of_forms;
  forms = sum;
  readings = of_sets;
}

void SentencePrint::add_to(proto::Checksums& sums) const {
  sums.set_readings(sums.readings() + hash64(uint64_t{readings} << 32U | letters, 1));
  sums.set_forms(sums.forms() + forms);
  sums.set_places(sums.places() + hash64(position, hash64(letters, 2)));
}

}  // namespace ramka
