// Measuring what a card or an advantage does to a player's chances.

#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/game.hpp"

namespace hustings {

/// A change in a share of games, with half the width of its 95% interval.
struct Difference {
  double change = 0;
  double margin = 0;
};

/// How often one player came first and won, in some kind of case.
struct OutcomeCounts {
  std::int64_t cases = 0;
  std::int64_t first = 0;
  std::int64_t wins = 0;

  OutcomeCounts& operator+=(const OutcomeCounts& other);
};

/// What each of some alternatives, such as the cards of a deck, did for those who met it.
class Influence {
 public:
  struct Effect {
    std::int64_t cases = 0;
    Difference first;
    Difference wins;
  };

  void add(std::size_t alternative, Player player, const Outcome& outcome);
  Influence& operator+=(const Influence& other);

  /// The alternative against all the others. Each player is compared with itself, so that a strong party's
  /// habit of meeting it is not taken for its effect.
  Effect of(std::size_t alternative) const;

 private:
  OutcomeCounts& at(std::size_t alternative, std::size_t player);

  std::vector<std::vector<OutcomeCounts>> by_player_;
};

}  // namespace hustings
