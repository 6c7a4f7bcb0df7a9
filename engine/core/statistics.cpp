#include "engine/core/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hustings {

Estimate estimate(std::int64_t hits, std::int64_t trials) {
  if (trials == 0) return {.share = 0, .low = 0, .high = 1};
  const auto n = static_cast<double>(trials);
  const double share = static_cast<double>(hits) / n;
  const double pull = kZ95 * kZ95 / n;
  const double centre = (share + pull / 2) / (1 + pull);
  const double margin = kZ95 * std::sqrt(share * (1 - share) / n + pull / (4 * n)) / (1 + pull);
  return {.share = share,
          .low = std::clamp(centre - margin, 0.0, share),
          .high = std::clamp(centre + margin, share, 1.0)};
}

double standard_errors_for(double probability) {
  constexpr double kStep = 0.05;  // Coarse, so that the last digits of erfc cannot matter.
  int steps = 0;
  while (std::erfc(steps * kStep / std::numbers::sqrt2) > probability) ++steps;
  return steps * kStep;
}

void Average::add(std::int64_t sample, std::int64_t times) {
  count_ += times;
  sum_ += sample * times;
  squares_ += sample * sample * times;
}

Average& Average::operator+=(const Average& other) {
  count_ += other.count_;
  sum_ += other.sum_;
  squares_ += other.squares_;
  return *this;
}

double Average::mean() const {
  return count_ == 0 ? 0 : static_cast<double>(sum_) / static_cast<double>(count_);
}

double Average::margin() const {
  if (count_ < 2) return 0;
  const auto n = static_cast<double>(count_);
  const double variance = (static_cast<double>(squares_) - n * mean() * mean()) / (n - 1);
  return kZ95 * std::sqrt(std::max(variance, 0.0) / n);
}

Average Tally::rounds() const {
  Average average;
  for (const auto& [length, count] : lengths) average.add(length, count);
  return average;
}

void Tally::add(const Outcome& outcome, int length) {
  ++lengths[length];
  for (const Player player : outcome.first) ++first[player];
  for (const Player player : outcome.winners) ++wins[player];
  if (outcome.winners.empty()) ++no_winner;
}

Tally& Tally::operator+=(const Tally& other) {
  games += other.games;
  moves += other.moves;
  no_winner += other.no_winner;
  unfinished += other.unfinished;
  results.insert(results.end(), other.results.begin(), other.results.end());
  for (const auto& [gap, count] : other.gaps) gaps[gap] += count;
  for (const auto& [length, count] : other.lengths) lengths[length] += count;
  for (const Player player : Players::first(kMaxPlayers)) {
    first[player] += other.first[player];
    wins[player] += other.wins[player];
  }
  return *this;
}

}  // namespace hustings
