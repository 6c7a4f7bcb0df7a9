#include "generator/rules/supply_histogram.hpp"

#include <fmt/format.h>

#include <limits>

namespace hustings {
namespace {

constexpr std::int64_t kOneGameIn = 1000;  // The kit may run short in this few.

}  // namespace

SupplyHistogram& SupplyHistogram::operator+=(const SupplyHistogram& other) {
  for (const auto& [needed, games] : other.games_by_need_) games_by_need_[needed] += games;
  return *this;
}

std::int64_t SupplyHistogram::games_needing_over(int amount) const {
  std::int64_t games = 0;
  for (auto need = games_by_need_.upper_bound(amount); need != games_by_need_.end(); ++need)
    games += need->second;
  return games;
}

std::int64_t SupplyHistogram::games() const { return games_needing_over(std::numeric_limits<int>::min()); }

int SupplyHistogram::enough() const {
  const std::int64_t allowed = games() / kOneGameIn;
  for (const auto& need : games_by_need_) {
    if (games_needing_over(need.first) <= allowed) return need.first;
  }
  return 0;
}

Finding SupplyHistogram::against(std::string id, int printed, const std::string& things,
                                 const Location& where) const {
  const double short_share = static_cast<double>(games_needing_over(printed)) /
                             static_cast<double>(std::max<std::int64_t>(games(), 1));
  const Diagnostic shortage{
      fmt::format("{} of games need more than {} {}", as_percent(short_share), printed, things), where,
      fmt::format("print {}", enough())};
  std::string summary = fmt::format("the kit has {} {}, and 99.9% of {} games need {} at most", printed,
                                    things, with_commas(games()), enough());
  return against(std::move(id), printed, std::move(summary), shortage);
}

Finding SupplyHistogram::against(std::string id, int printed, std::string summary,
                                 const Diagnostic& shortage) const {
  Finding finding{std::move(id), Finding::Status::not_seen, std::move(summary)};
  finding.figures = {{"games", games()},
                     {"printed", printed},
                     {"needed", enough()},
                     {"failures", games_needing_over(printed)}};
  if (enough() > printed) {
    finding.status = Finding::Status::violated;
    finding.problems.push_back(shortage);
  }
  return finding;
}

}  // namespace hustings
