// A game for two in which the worth of every choice is known.

#pragma once

#include <functional>
#include <span>

#include "engine/core/game.hpp"
#include "engine/core/random.hpp"

namespace hustings {

template <Game G>
class Solution {
 public:
  /// Returns the choice to make. Each one's worth is the chooser's chance of winning with perfect play from
  /// then on, in which a draw counts a half.
  using Choose = std::function<int(const typename G::State& state, std::span<const double> worths)>;

  virtual ~Solution() = default;

  /// Plays one game, asking at each decision that has several choices. Says whether it ended in time.
  virtual bool play(const Choose& choose, int most_moves, Random& random) const = 0;
};

}  // namespace hustings
