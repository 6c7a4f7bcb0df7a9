// Looking for broken invariants and gaps in many games.

#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/simulation.hpp"

namespace hustings {

/// The fault of a game that is still open after `kMaxMoves`.
inline constexpr Invariant kGameEnds{"game-ends", "the game ends"};

/// How many moves of such a game are kept.
inline constexpr std::size_t kKeptOfEndless = 200;

/// What is wrong with a state: the id of a broken invariant or of the gap that it is stuck at, or nothing.
template <Game G>
std::string_view fault_of(const G& game, const typename G::State& state) {
  const std::string_view broken = game.broken_invariant(state);
  return broken.empty() && game.prompt(state).kind == Prompt::Kind::stuck ? game.gap(state) : broken;
}

/// Mostly takes the same choice whenever it is offered, so it goes to extremes that random play seldom
/// reaches.
template <Game G>
class HabitPolicy final : public Policy<G> {
 public:
  explicit HabitPolicy(std::uint64_t taste) : taste_(taste) {}

  int choose(const G& game, const typename G::State& view, Prompt prompt, Random& random) const override {
    if (random.below(4) == 0) return random.below(prompt.choices);
    int favourite = 0;
    for (int index = 1; index < prompt.choices; ++index) {
      if (liking(game.move(view, index)) > liking(game.move(view, favourite))) favourite = index;
    }
    return favourite;
  }

 private:
  std::uint64_t liking(const typename G::Move& move) const {
    return Random::for_game(taste_ + static_cast<std::uint64_t>(move.kind),
                            static_cast<std::uint64_t>(move.value))
        .next();
  }

  std::uint64_t taste_;
};

/// Who plays the games of an inspection.
enum class PlayerMix : std::uint8_t {
  random,
  mixed,  ///< Each player of each game is random or has a habit, with equal chances.
};

/// What watching many games found. A game is stopped at its first fault.
template <Game G, class Notes>
struct Inspection {
  struct Sighting {
    std::int64_t games = 0;
    std::vector<typename G::Move> shortest;
  };

  std::int64_t games = 0;
  std::map<std::string, Sighting, std::less<>> faults;
  Notes notes;

  void add(std::string_view fault, std::int64_t count, const std::vector<typename G::Move>& moves) {
    Sighting& sighting = faults[std::string(fault)];
    if (sighting.games == 0 || moves.size() < sighting.shortest.size()) sighting.shortest = moves;
    sighting.games += count;
  }

  Inspection& operator+=(const Inspection& other) {
    games += other.games;
    notes += other.notes;
    for (const auto& [fault, sighting] : other.faults) add(fault, sighting.games, sighting.shortest);
    return *this;
  }
};

/// Plays one game up to its end or its first fault, which it returns.
template <Game G, class Notes>
std::string_view inspect_game(const G& game, PlayerMix mix, Random& random,
                              std::vector<typename G::Move>& moves, Notes& notes) {
  const RandomPolicy<G> anyone;
  std::vector<HabitPolicy<G>> habits;
  std::vector<const Policy<G>*> lineup(static_cast<std::size_t>(game.players()), &anyone);
  habits.reserve(lineup.size());
  for (const Policy<G>*& policy : lineup) {
    if (mix == PlayerMix::mixed && random.below(2) == 0) policy = &habits.emplace_back(random.next());
  }
  typename G::State state = game.start();
  std::string_view fault = fault_of(game, state);
  while (fault.empty() && game.prompt(state).open()) {
    if (moves.size() == kMaxMoves) return kGameEnds.id;
    moves.push_back(next_move<G>(game, state, lineup, random));
    game.apply(state, moves.back());
    notes.see(game, state, moves.back());
    fault = fault_of(game, state);
  }
  notes.end_game(game, state);
  return fault;
}

/// Checks the invariants after every move of many games. The result is the same for any number of threads.
template <class Notes, Game G>
Inspection<G, Notes> inspect(const G& game, PlayerMix mix, const Run& run) {
  return play_batches<Inspection<G, Notes>>(run, [&](Inspection<G, Notes>& seen, Random& random) {
    if (seen.faults.contains(kGameEnds.id)) return;  // Each endless game costs as much as hundreds of others.
    std::vector<typename G::Move> moves;
    const std::string_view fault = inspect_game(game, mix, random, moves, seen.notes);
    ++seen.games;
    if (fault == kGameEnds.id && moves.size() > kKeptOfEndless) moves.resize(kKeptOfEndless);
    if (!fault.empty()) seen.add(fault, 1, moves);
  });
}

}  // namespace hustings
