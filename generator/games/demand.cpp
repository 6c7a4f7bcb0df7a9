#include "generator/games/demand.hpp"

#include <fmt/core.h>

namespace hustings {
namespace {

constexpr std::int64_t kOneGameIn = 1000;  // The kit may run short in this few.

}  // namespace

Demand& Demand::operator+=(const Demand& other) {
  for (const auto& [needed, games] : other.games_by_need_) games_by_need_[needed] += games;
  return *this;
}

Finding Demand::against(std::string id, int printed, const std::string& things, const Location& where) const {
  std::int64_t games = 0;
  std::int64_t short_games = 0;
  for (const auto& [needed, count] : games_by_need_) {
    games += count;
    if (needed > printed) short_games += count;
  }
  int enough = 0;
  std::int64_t left = games;
  for (auto need = games_by_need_.begin(); left > games / kOneGameIn; ++need) {
    enough = need->first;
    left -= need->second;
  }
  Finding finding{std::move(id), Finding::Status::not_seen,
                  fmt::format("the kit has {} {}, and 99.9% of {} games need {} at most", printed, things,
                              with_commas(games), enough)};
  finding.figures = {{"games", games}, {"printed", printed}, {"needed", enough}, {"failures", short_games}};
  if (enough > printed) {
    finding.status = Finding::Status::violated;
    finding.problems.push_back(
        {fmt::format("{} of games need more than {} {}",
                     as_percent(static_cast<double>(short_games) / static_cast<double>(games)), printed,
                     things),
         where, fmt::format("print {}", enough)});
  }
  return finding;
}

}  // namespace hustings
