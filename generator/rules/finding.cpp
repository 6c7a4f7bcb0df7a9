#include "generator/rules/finding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hustings {

Finding Finding::from(std::string id, std::string claim, std::vector<Diagnostic> problems) {
  const Status status = problems.empty() ? Status::proved : Status::violated;
  return {std::move(id), status, std::move(claim), std::move(problems)};
}

bool Finding::is_warning() const {
  const auto is_mild = [](const Diagnostic& problem) {
    return problem.severity != Diagnostic::Severity::error;
  };
  return status == Status::violated && !problems.empty() && std::ranges::all_of(problems, is_mild);
}

void Finding::stop_short(std::int64_t tried, std::int64_t left, const std::string& things) {
  figures.emplace_back("stopped_short", left > 0);
  if (left == 0) return;
  const std::string how_far = fmt::format("the proof stopped short, at its budget of work, after {} of {} {}",
                                          with_commas(tried), with_commas(tried + left), things);
  summary = "no fault was found, but " + how_far;
  if (status == Status::proved) status = Status::not_seen;
  for (Diagnostic& problem : problems) problem.details.push_back(how_far);
}

void Finding::show(Counterexample example) {
  if (example.cause) problems.push_back(*example.cause);
  counterexample = std::move(example);
}

std::string with_commas(std::int64_t number) {
  return number < 1000 ? std::to_string(number)
                       : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string as_percent(double share) {
  const double nearest_end = 100 * std::min(share, 1 - share);
  const int decimals =
      nearest_end <= 0 || nearest_end >= 1 ? 1 : 1 - static_cast<int>(std::floor(std::log10(nearest_end)));
  return fmt::format("{:.{}f}%", 100 * share, decimals);
}

}  // namespace hustings
