#include "engine/core/influence.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/statistics.hpp"

namespace hustings {
namespace {

struct Pair {
  OutcomeCounts with;
  OutcomeCounts without;
};

Difference difference(const std::vector<Pair>& pairs, std::int64_t cases,
                      std::int64_t OutcomeCounts::* hits) {
  double change = 0;
  double variance = 0;
  for (const auto& [with, without] : pairs) {
    const double weight = static_cast<double>(with.cases) / static_cast<double>(cases);
    for (const OutcomeCounts* side : {&with, &without}) {
      const auto count = static_cast<double>(side->cases);
      change += (side == &with ? weight : -weight) * static_cast<double>(side->*hits) / count;
      // Agresti and Caffo's two extra cases keep a small sample from claiming no error.
      const double tempered = (static_cast<double>(side->*hits) + 1) / (count + 2);
      variance += weight * weight * tempered * (1 - tempered) / (count + 2);
    }
  }
  return {change, kZ95 * std::sqrt(variance)};
}

}  // namespace

OutcomeCounts& OutcomeCounts::operator+=(const OutcomeCounts& other) {
  cases += other.cases;
  first += other.first;
  wins += other.wins;
  return *this;
}

OutcomeCounts& Influence::at(std::size_t alternative, std::size_t player) {
  by_player_.resize(std::max(by_player_.size(), player + 1));
  std::vector<OutcomeCounts>& own = by_player_[player];
  own.resize(std::max(own.size(), alternative + 1));
  return own[alternative];
}

void Influence::add(std::size_t alternative, Player player, const Outcome& outcome) {
  at(alternative, static_cast<std::size_t>(player)) +=
      {1, outcome.first.has(player) ? 1 : 0, outcome.winners.has(player) ? 1 : 0};
}

Influence& Influence::operator+=(const Influence& other) {
  for (std::size_t player = 0; player < other.by_player_.size(); ++player) {
    for (std::size_t each = 0; each < other.by_player_[player].size(); ++each)
      at(each, player) += other.by_player_[player][each];
  }
  return *this;
}

Influence::Effect Influence::of(std::size_t alternative) const {
  std::vector<Pair> pairs;
  std::int64_t cases = 0;
  for (const std::vector<OutcomeCounts>& own : by_player_) {
    Pair pair;
    for (std::size_t each = 0; each < own.size(); ++each) {
      OutcomeCounts& side = each == alternative ? pair.with : pair.without;
      side += own[each];
    }
    if (pair.with.cases == 0 || pair.without.cases == 0) continue;
    pairs.push_back(pair);
    cases += pair.with.cases;
  }
  return {cases, difference(pairs, cases, &OutcomeCounts::first),
          difference(pairs, cases, &OutcomeCounts::wins)};
}

}  // namespace hustings
