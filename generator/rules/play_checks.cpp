#include "generator/rules/play_checks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hustings {

Finding coverage_note(std::string id, const std::string& things, std::size_t total, const Names& unseen) {
  const std::string all =
      total == 1 ? "the only one came up" : fmt::format("all {} {} came up", total, things);
  const std::string summary = unseen.empty() ? all
                                             : fmt::format("{} of {} {} did not come up: {}", unseen.size(),
                                                           total, things, fmt::join(unseen, ", "));
  return {
      std::move(id), Finding::Status::note, summary, {}, {{"unseen", List(unseen.begin(), unseen.end())}}};
}

}  // namespace hustings
