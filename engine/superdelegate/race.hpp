// Superdelegate's candidates, their delegates and the players' stars.

#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "engine/core/game.hpp"
#include "engine/superdelegate/rules.hpp"

namespace hustings::superdelegate {

enum class Candidate : std::uint8_t { a, b };
inline constexpr SmallSet<Candidate> kCandidates{Candidate::a, Candidate::b};

template <class T>
using PerCandidate = EnumArray<Candidate, T, 2>;

constexpr Candidate other(Candidate candidate) {
  return candidate == Candidate::a ? Candidate::b : Candidate::a;
}

/// The candidate with the larger count, if they differ.
constexpr std::optional<Candidate> ahead(const PerCandidate<int>& counts) {
  if (counts[Candidate::a] == counts[Candidate::b]) return std::nullopt;
  return counts[Candidate::a] > counts[Candidate::b] ? Candidate::a : Candidate::b;
}

/// Where the candidates stand.
struct Race {
  PerCandidate<int> delegates;
  int played = 0;

  /// Adds one primary's totals, and the bonus for the higher.
  void hold_primary(const Rules& rules, const PerCandidate<int>& totals) {
    for (const Candidate candidate : kCandidates) delegates[candidate] += totals[candidate];
    if (const auto winner = ahead(totals)) delegates[*winner] += rules.race.bonus;
    ++played;
  }

  /// Whether the target or the last primary has been reached. A tie then goes on to extra ballots.
  bool has_ended(const Rules& rules) const {
    return std::ranges::max(delegates) >= rules.race.target || played >= rules.race.primaries;
  }

  std::optional<Candidate> nominee(const Rules& rules) const {
    return has_ended(rules) ? ahead(delegates) : std::nullopt;
  }

  bool operator==(const Race&) const = default;
};

/// One turn's ballots: who backed each candidate. A player in neither set spoiled theirs.
using Ballots = PerCandidate<Players>;

/// What a stake on a candidate brings if the candidate wins the primary. `delegates` are those before it.
inline int prize_for_stake(const Rules& rules, Candidate backed, const PerCandidate<int>& delegates) {
  return ahead(delegates) == other(backed) ? rules.stakes.upset : rules.stakes.win;
}

/// The stars on the score sheet.
struct Stars {
  EnumArray<Player, PerCandidate<int>, kMaxPlayers> drawn;
  Ballots latest;
  EnumArray<Player, std::int16_t, kMaxPlayers> stakes;  ///< How many each has made.
  EnumArray<Player, int, kMaxPlayers> winnings;

  bool can_stake(const Rules& rules, Player player) const {
    return rules.stakes.is_on && stakes[player] < rules.stakes.each;
  }

  /// For the ballots that were opened last. `delegates` are those before the primary.
  void settle_stakes(const Rules& rules, Players stakers, const PerCandidate<int>& delegates,
                     const PerCandidate<int>& totals) {
    const std::optional<Candidate> winner = ahead(totals);
    for (const Player player : stakers) {
      ++stakes[player];
      const bool has_won = winner && latest[*winner].has(player);
      winnings[player] += has_won ? prize_for_stake(rules, *winner, delegates) : -rules.stakes.loss;
    }
  }

  void open_box(const Ballots& ballots) {
    for (const Candidate candidate : kCandidates) {
      for (const Player player : ballots[candidate]) ++drawn[player][candidate];
    }
    latest = ballots;
  }

  int points(const Rules& rules, Candidate nominee, Player player) const {
    return drawn[player][nominee] * rules.points.nominee +
           drawn[player][other(nominee)] * rules.points.runner_up +
           (latest[nominee].has(player) ? rules.points.last_turn : 0) + winnings[player] +
           (rules.handicap.bots.has(player) ? rules.handicap.points : 0);
  }

  Players top_scorers(const Rules& rules, Candidate nominee, int players) const {
    return Players::first(players).highest([&](Player player) { return points(rules, nominee, player); });
  }

  bool operator==(const Stars&) const = default;
};

}  // namespace hustings::superdelegate
