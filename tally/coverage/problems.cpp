#include "tally/coverage/problems.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace ramka {
namespace {

constexpr int places_kept = 3;

proto::Problem& problem_with(Problems& problems, proto::Cause cause, const Terms& terms) {
  const auto comes_before = [&](const proto::Problem& other) {
    return other.cause() != cause ? other.cause() < cause
                                  : std::ranges::lexicographical_compare(other.terms(), terms);
  };
  const auto index =
      static_cast<int>(std::ranges::partition_point(problems, comes_before) - problems.begin());
  if (index == problems.size() || problems[index].cause() != cause ||
      !std::ranges::equal(problems[index].terms(), terms)) {
    proto::Problem& added = *problems.Add();
    added.set_cause(cause);
    *added.mutable_terms() = terms;
    std::rotate(problems.pointer_begin() + index, problems.pointer_end() - 1, problems.pointer_end());
  }
  return problems[index];
}

void keep_first_places(proto::Problem& problem) {
  auto& places = *problem.mutable_places();
  std::sort(places.pointer_begin(), places.pointer_end(), [](const auto* a, const auto* b) {
    return std::tuple(a->path(), a->line(), a->detail()) < std::tuple(b->path(), b->line(), b->detail());
  });
  while (places.size() > places_kept) places.RemoveLast();
}

std::string name_of(const proto::Problem::Place& place) {
  return place.line() == 0 ? place.path() : fmt::format("{}:{}", place.path(), place.line());
}

std::string detail_of(const proto::Problem::Place& place) {
  return place.detail().empty() ? "" : fmt::format(" ({})", place.detail());
}

}  // namespace

void add_problem(Problems& problems, const proto::Fault& fault, std::string_view path) {
  proto::Problem& problem = problem_with(problems, fault.cause(), fault.terms());
  problem.set_count(problem.count() + 1);
  auto& place = *problem.add_places();
  place.set_path(std::string(path));
  place.set_line(fault.line());
  place.set_detail(fault.detail());
  keep_first_places(problem);
}

void merge(Problems& into, const Problems& from, std::string_view path) {
  for (const proto::Problem& added : from) {
    proto::Problem& problem = problem_with(into, added.cause(), added.terms());
    problem.set_count(problem.count() + added.count());
    for (const auto& place : added.places()) {
      auto& copy = *problem.add_places() = place;
      if (copy.path().empty()) copy.set_path(std::string(path));
    }
    keep_first_places(problem);
  }
}

std::string describe(const proto::Problem& problem) {
  std::string cause = wording_of(problem.cause(), problem.terms());
  if (problem.places().empty()) return cause;
  const auto& first = problem.places(0);
  std::string text = fmt::format("{}: {}{}", name_of(first), cause, detail_of(first));
  if (problem.count() > 1) text += fmt::format("; {} places in all", problem.count());
  for (int i = 1; i < problem.places_size(); ++i) {
    text += fmt::format("{} {}{}", i == 1 ? ", also" : ",", name_of(problem.places(i)),
                        detail_of(problem.places(i)));
  }
  return text;
}

}  // namespace ramka
