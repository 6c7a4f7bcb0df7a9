// What a solo game of the bundled Alberta kit is like, with `greedy` for the person.

#pragma once

#include <functional>
#include <vector>

namespace hustings::test {

struct SoloGame {
  int turns = 0;             ///< The person's.
  int decisions = 0;         ///< The person's choices of a die or an action, with two or more on offer.
  int lesser_decisions = 0;  ///< Likewise of targets, sums, prayers, options, staff and coalitions.
  int bot_turns = 0;
  int undecided = 0;       ///< On election night.
  int idle_pamphlets = 0;  ///< That bots mailed with nobody undecided.
};

/// The person leads each party in turn.
std::vector<SoloGame> play_solo_games(bool is_quick, int games);

inline double mean_of(const std::vector<SoloGame>& games, const auto& measure) {
  double sum = 0;
  for (const SoloGame& game : games) sum += std::invoke(measure, game);
  return sum / static_cast<double>(games.size());
}

}  // namespace hustings::test
