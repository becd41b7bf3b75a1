#pragma once

#include <functional>

#include "lexicon/evaluation/evaluation.h"
#include "query/source/judged.h"
#include "web/cache.h"

namespace ramka {

using Parameters = std::map<std::string, std::string, std::less<>>;

struct Reply {
  std::string type;  // as a file's extension
  std::string body;
};

// What the page asks of a store. Any thread may ask.
class Api {
 public:
  Api(Source source, std::optional<Gold> gold) : source_(std::move(source)), gold_(std::move(gold)) {}

  // JSON for the page or, given a `format`, the view as a download. Nothing if there is no such view.
  // Throws UsageError for wrong parameters.
  std::optional<Reply> reply(std::string_view view, const Parameters& parameters);

 private:
  class Request;
  struct Scored {
    Judged judged;
    double cutoff;  // the filter's own, since each request leaves its cutoff in `judged`
  };

  [[nodiscard]] Reply status() const;
  [[nodiscard]] Reply passed_over(const Request& request) const;
  [[nodiscard]] Reply search(const Request& request) const;
  [[nodiscard]] Reply zipf(const Request& request) const;
  Reply verb(const Request& request);
  Reply frame(const Request& request);
  Reply lexicon(const Request& request);
  Reply comparison(const Request& request);
  Reply evaluation(const Request& request);
  Reply spearman(const Request& request);

  [[nodiscard]] const Gold& gold() const;
  // Lends `use` the whole store, judged by the request's filter and cutoff.
  Reply with_lexicon(const Request& request, const std::function<Reply(const Judged&)>& use);

  Source source_;
  std::optional<Gold> gold_;
  Cache<Scored> lexicons_;
  Cache<Evaluation> evaluations_;
  Cache<Evaluation> quick_evaluations_;  // without `learned`, whose training they must not wait for
  Cache<Reply> correlations_;
};

}  // namespace ramka
