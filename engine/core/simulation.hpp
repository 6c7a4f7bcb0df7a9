// Playing many games, with the same results on any number of threads.

#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/core/parallel.hpp"
#include "engine/core/playout.hpp"
#include "engine/core/statistics.hpp"

namespace hustings {

struct Run {
  std::int64_t games = 0;
  std::uint64_t seed = 0;
  Workers workers{};
  std::int64_t first_game = 0;  ///< To go on from an earlier run of the same seed.
  bool keeps_results = false;   ///< Whether the tally gets each game's own.
};

/// Calls `play(results, random)` for each game of a run, and adds the results up. Each game has its own
/// generator, and the batches do not depend on the number of threads, so neither does the sum.
template <class Results, class Play>
Results play_batches(const Run& run, Play play) {
  const std::int64_t batches = std::clamp<std::int64_t>(run.games / 8, 1, 64);
  std::vector<Results> parts(static_cast<std::size_t>(batches));
  parallel_for(parts.size(), run.workers, [&](std::size_t batch) {
    Results results;
    for (auto index = static_cast<std::int64_t>(batch); index < run.games; index += batches) {
      throw_if_cancelled(run.workers.stop);
      Random random = Random::for_game(run.seed, static_cast<std::uint64_t>(run.first_game + index));
      play(results, random);
    }
    parts[batch] = std::move(results);
  });
  Results sum;
  for (const Results& part : parts) sum += part;
  return sum;
}

/// For a run that takes no notes. A game's own notes have the same three members.
struct NoNotes {
  void see(const auto& /*game*/, const auto& /*state*/, const auto& /*move*/) {}
  void end_game(const auto& /*game*/, const auto& /*state*/) {}
  NoNotes& operator+=(const NoNotes& /*other*/) { return *this; }
};

template <class Notes>
struct Simulated {
  Tally tally;
  Notes notes;

  Simulated& operator+=(const Simulated& other) {
    tally += other.tally;
    notes += other.notes;
    return *this;
  }
};

/// Counts a game that has stopped, whether or not it is over.
template <Game G>
void add_game(const G& game, const typename G::State& state, const Run& run, Tally& tally) {
  const Prompt::Kind end = game.prompt(state).kind;
  GameResult result;
  ++tally.games;
  if (end == Prompt::Kind::over) {
    result = {game.outcome(state), game.rounds(state), true};
    tally.add(result.outcome, result.rounds);
  } else {
    ++tally.unfinished;
  }
  if (end == Prompt::Kind::stuck) ++tally.gaps[std::string(game.gap(state))];
  if (run.keeps_results) tally.results.push_back(result);
}

template <Game G, class Notes = NoNotes>
Simulated<Notes> simulate(const G& game, Lineup<G> lineup, const Run& run) {
  return play_batches<Simulated<Notes>>(run, [&](Simulated<Notes>& seen, Random& random) {
    typename G::State state = game.start();
    seen.tally.moves += play_out(game, state, lineup, random, [&](const auto& after, const auto& move) {
      seen.notes.see(game, after, move);
    });
    seen.notes.end_game(game, state);
    add_game(game, state, run, seen.tally);
  });
}

}  // namespace hustings
