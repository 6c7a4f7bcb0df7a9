#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/core/parallel.hpp"
#include "engine/core/playout.hpp"
#include "engine/core/statistics.hpp"

namespace hustings {

struct Run {
  std::int64_t games = 0;
  std::uint64_t seed = 0;
  int jobs = 1;
};

/// Plays `run.games` games. Each has its own generator, so the tally is the same for any number of jobs.
template <Game G>
Tally simulate(const G& game, Lineup<G> lineup, const Run& run) {
  const std::int64_t batches = std::clamp<std::int64_t>(run.games / 64, 1, 256);
  std::vector<Tally> tallies(static_cast<std::size_t>(batches));
  parallel_for(tallies.size(), run.jobs, [&](std::size_t batch) {
    Tally tally;
    for (auto index = static_cast<std::int64_t>(batch); index < run.games; index += batches) {
      Random random = Random::for_game(run.seed, static_cast<std::uint64_t>(index));
      typename G::State state = game.start();
      ++tally.games;
      tally.moves += play_out(game, state, lineup, random);
      if (game.prompt(state).kind == Prompt::Kind::over) {
        tally.add(game.outcome(state));
        tally.rounds.add(game.rounds(state));
      } else {
        ++tally.unfinished;
      }
    }
    tallies[batch] = tally;
  });
  Tally total;
  for (const Tally& tally : tallies) total += tally;
  return total;
}

}  // namespace hustings
