#include "storage/commit.h"

#include "storage/rocks.h"

namespace ramka {

Commit::Commit() : batch_(std::make_shared<rocksdb::WriteBatch>()) {}

void Commit::put(char letter, std::string_view name, std::string_view value) {
  check(batch_->Put(key_of(letter, name), value), "a commit");
}

void Commit::erase(char letter, std::string_view name) {
  check(batch_->Delete(key_of(letter, name)), "a commit");
}

void Commit::add_evidence(std::string_view verb, std::string_view evidence) {
  check(batch_->Merge(key_of(shelves::evidence.letter, verb), evidence), "a commit");
  evidence_.emplace_back(verb, evidence.size());
}

size_t Commit::bytes() const { return batch_->GetDataSize(); }

}  // namespace ramka
