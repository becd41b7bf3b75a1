#pragma once

#include "corpus/format/format.h"

namespace ramka {

// Tells from a file's first sentences whether a built-in grammar would give nonsense for it.
class Suitability {
 public:
  void add(const Batch& batch);
  [[nodiscard]] std::optional<proto::Fault> objection(const Head& head) const;

 private:
  size_t segments_ = 0;
  size_t with_polish_letters_ = 0;
  size_t verbs_ = 0;
  size_t polish_verbs_ = 0;
  std::string foreign_verb_;
  size_t foreign_arcs_ = 0;
  std::string foreign_relation_;
};

}  // namespace ramka
