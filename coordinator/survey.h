#pragma once

#include <map>
#include <memory>
#include <stop_token>

#include "coordinator/pipe.h"
#include "input/log.h"

namespace ramka {

// What a run is to count, known in full before any of it is.
struct Survey {
  std::vector<proto::File> files;  // for the manifest; an archive is followed by its members
  std::vector<size_t> wanted;      // the readable corpus files among them, one for each hash
  std::vector<std::string> vanished;
  std::map<std::string, std::unique_ptr<Pipe>> pipes;  // by hash
};

// Finds, recognises and hashes the files, trusting `ledger` for those whose size and time are unchanged.
// Throws if one that was named is no corpus, or one that was counted has changed.
Survey survey_corpus(const std::vector<std::string>& arguments, const proto::Settings& settings,
                     const proto::Ledger& ledger, const Log& log, const std::stop_token& stop);

}  // namespace ramka
