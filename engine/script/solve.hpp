// The exact odds of a game that has been explored.

#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "engine/script/graph.hpp"

namespace hustings::script {

struct Odds {
  std::vector<double> wins;  ///< By player.
  double no_winner = 0;
  double endless = 0;  ///< The chance of playing for ever, which counts in `no_winner` too.
  double steps = 0;    ///< The mean, which means nothing if play can be endless.
};

/// The graph's decisions are those of one player, who plays for `hero`, or of two, of whom the other plays
/// against. A win counts 1, a loss 0, and no winner or a shared win a half. Equally good moves are equally
/// likely. There is no result if the chances have not settled within a fixed amount of work.
std::optional<Odds> solve(Graph graph, int players, Player hero, const std::stop_token& stop);
/// What each node is worth to `hero`, on the same terms. The graph is left as it was.
std::optional<std::vector<double>> values_of(Graph& graph, Player hero, const std::stop_token& stop);

}  // namespace hustings::script
