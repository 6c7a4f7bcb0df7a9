// Shares and means with their intervals, and the tally of a run.

#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "engine/core/enum_array.hpp"
#include "engine/core/game.hpp"

namespace hustings {

/// How many standard errors a 95% interval reaches each way.
inline constexpr double kZ95 = 1.959963984540054;

/// A share of games, with its 95% Wilson interval.
struct Estimate {
  double share = 0;
  double low = 0;
  double high = 0;
};

Estimate estimate(std::int64_t hits, std::int64_t trials);

/// A mean with its 95% interval, from whole-number samples, so that the order of adding cannot matter.
class Average {
 public:
  void add(std::int64_t sample, std::int64_t times = 1);
  Average& operator+=(const Average& other);

  double mean() const;
  /// Half the width of the interval.
  double margin() const;

 private:
  std::int64_t count_ = 0;
  std::int64_t sum_ = 0;
  std::int64_t squares_ = 0;
};

/// The z that chance exceeds, either way, with this probability.
double standard_errors_for(double probability);

/// How one game ended.
struct GameResult {
  Outcome outcome{};
  int rounds = 0;
  bool is_finished = false;
};

/// What happened in a run of games.
struct Tally {
  std::int64_t games = 0;
  std::int64_t moves = 0;
  std::int64_t no_winner = 0;   ///< Games that ended, and nobody won.
  std::int64_t unfinished = 0;  ///< Games that got stuck or never ended.
  EnumArray<Player, std::int64_t, kMaxPlayers> first;
  EnumArray<Player, std::int64_t, kMaxPlayers> wins;

  std::map<int, std::int64_t> lengths;       ///< How many finished games took each number of rounds.
  std::map<std::string, std::int64_t> gaps;  ///< How many got stuck at each.
  /// If the run keeps them. Runs of as many games have them in the same order.
  std::vector<GameResult> results;

  /// Every share of games is a share of these.
  std::int64_t finished() const { return games - unfinished; }
  Average rounds() const;
  void add(const Outcome& outcome, int length);
  Tally& operator+=(const Tally& other);
};

}  // namespace hustings
