#pragma once

#include <map>
#include <memory>
#include <stop_token>

#include "coordinator/survey/copies.h"
#include "runtime/errors/log.h"

namespace ramka {

// What a run is to count, known in full before any of it is.
struct Survey {
  std::vector<proto::File> files;  // for the manifest; an archive is followed by its members
  std::vector<size_t> wanted;      // the readable corpus files among them, one for each hash
  std::vector<std::string> vanished;
  std::vector<std::string> roots;
  proto::Paths passed_over;
  std::map<std::string, std::unique_ptr<Pipe>> pipes;  // by hash
};

// Finds, recognises and hashes the files, trusting `ledger` for those whose size and time are unchanged.
// With `compare`, it also finds copies in other bytes. Throws if a file that was named is no corpus, if one
// that was counted has changed, or if two share text without being plain copies.
Survey survey_corpus(const std::vector<std::string>& arguments, const proto::Settings& settings,
                     const proto::Ledger& ledger, const Compare& compare, const Log& log,
                     const std::stop_token& stop);

}  // namespace ramka
