#pragma once

#include "corpus/sentences/sentence.h"
#include "proto/manifest.pb.h"

namespace ramka {

// What a sentence is known by, whatever format it was read from.
struct SentencePrint {
  uint32_t letters = 0;   // of its forms, without spaces
  uint32_t readings = 0;  // of its lemmas, tags and tree
  uint64_t forms = 0;     // a sum over them, which runs on from sentence to sentence
  uint64_t position = 0;

  SentencePrint(const Batch& batch, const Sentence& sentence);
  void add_to(proto::Checksums& sums) const;
};

}  // namespace ramka
