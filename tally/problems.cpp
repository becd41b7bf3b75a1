#include "tally/problems.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace ramka {
namespace {

constexpr int places_kept = 3;

proto::Problem& problem_with(Problems& problems, std::string_view cause) {
  const auto index = std::ranges::lower_bound(problems, cause, {}, &proto::Problem::cause) - problems.begin();
  if (index == problems.size() || problems[static_cast<int>(index)].cause() != cause) {
    problems.Add()->set_cause(std::string(cause));
    std::rotate(problems.pointer_begin() + index, problems.pointer_end() - 1, problems.pointer_end());
  }
  return problems[static_cast<int>(index)];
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

void add_problem(Problems& problems, std::string_view cause, uint64_t line, std::string_view detail) {
  proto::Problem& problem = problem_with(problems, cause);
  problem.set_count(problem.count() + 1);
  auto& place = *problem.add_places();
  place.set_line(line);
  place.set_detail(std::string(detail));
  keep_first_places(problem);
}

void merge(Problems& into, const Problems& from, std::string_view path) {
  for (const proto::Problem& added : from) {
    proto::Problem& problem = problem_with(into, added.cause());
    problem.set_count(problem.count() + added.count());
    for (const auto& place : added.places()) {
      auto& copy = *problem.add_places() = place;
      if (copy.path().empty()) copy.set_path(std::string(path));
    }
    keep_first_places(problem);
  }
}

std::string describe(const proto::Problem& problem) {
  if (problem.places().empty()) return problem.cause();
  const auto& first = problem.places(0);
  std::string text = fmt::format("{}: {}{}", name_of(first), problem.cause(), detail_of(first));
  if (problem.count() > 1) text += fmt::format("; {} places in all", problem.count());
  for (int i = 1; i < problem.places_size(); ++i) {
    text += fmt::format("{} {}{}", i == 1 ? ", also" : ",", name_of(problem.places(i)),
                        detail_of(problem.places(i)));
  }
  return text;
}

}  // namespace ramka
