#include "generator/studio/places.hpp"

#include <algorithm>

#include "generator/base/describe.hpp"

namespace hustings {

Value place_json(const Location& where) {
  if (!where.source) return {};
  const auto [before, marked, after] = excerpt_of(where);
  return Record{{"file", where.source->name}, {"line", where.line()}, {"column", where.column()},
                {"before", before},           {"marked", marked},     {"after", after}};
}

Diagnostic::Severity severity_in_build(const Diagnostic& problem) {
  return problem.was_error ? Diagnostic::Severity::error : problem.severity;
}

Record problem_json(const Diagnostic& problem) {
  return {{"severity", name_of(severity_in_build(problem))},
          {"message", problem.message},
          {"hint", problem.hint},
          {"details", List(problem.details.begin(), problem.details.end())},
          {"place", place_json(problem.where)}};
}

List problems_json(const Diagnostics& diagnostics) {
  std::vector<Diagnostic> problems = diagnostics.all();
  std::ranges::stable_sort(problems, {}, severity_in_build);
  List list;
  for (std::size_t i = 0; i < std::min(problems.size(), kMostProblemsShown); ++i)
    list.emplace_back(problem_json(problems[i]));
  return list;
}

}  // namespace hustings
