// Policies, and playing a game to its end with them.

#pragma once

#include <cstdint>
#include <span>

#include "engine/core/game.hpp"
#include "engine/core/random.hpp"

namespace hustings {

/// A game that is still open after this many moves is taken never to end.
inline constexpr int kMaxMoves = 100'000;

/// A way of playing. One policy serves many games at once, so it keeps no state.
template <Game G>
class Policy {
 public:
  virtual ~Policy() = default;

  /// The index of the move to make, given what the prompted player can see.
  virtual int choose(const G& game, const typename G::State& view, Prompt prompt, Random& random) const = 0;
  /// Whether that is just `random.below(prompt.choices)`.
  virtual bool is_random() const { return false; }
};

/// Takes each choice of a decision with the same chance.
template <Game G>
class RandomPolicy final : public Policy<G> {
 public:
  int choose(const G& /*game*/, const typename G::State& /*view*/, Prompt prompt,
             Random& random) const override {
    return random.below(prompt.choices);
  }
  bool is_random() const override { return true; }
};

/// One policy for each player.
template <Game G>
using Lineup = std::span<const Policy<G>* const>;

/// Rolls the dice, or asks the player whose decision it is.
template <Game G>
int next_choice(const G& game, const typename G::State& state, Lineup<G> lineup, Random& random) {
  const Prompt prompt = game.prompt(state);
  if (prompt.kind == Prompt::Kind::chance) return random.below(prompt.choices);
  const Policy<G>& policy = *lineup[static_cast<std::size_t>(prompt.player)];
  return policy.choose(game, game.view(state, prompt.player), prompt, random);
}

template <Game G>
typename G::Move next_move(const G& game, const typename G::State& state, Lineup<G> lineup, Random& random) {
  return game.move(state, next_choice(game, state, lineup, random));
}

/// Plays on from `state` until the game is over, stuck or too long, and returns the number of moves made.
/// `after_move(state, move)` sees each of them.
template <Game G, class Observer>
int play_out(const G& game, typename G::State& state, Lineup<G> lineup, Random& random, Observer after_move) {
  int moves = 0;
  while (game.prompt(state).open() && moves < kMaxMoves) {
    const typename G::Move move = next_move(game, state, lineup, random);
    game.apply(state, move);
    after_move(state, move);
    ++moves;
  }
  return moves;
}

/// Likewise, with nobody watching. A game may have a quicker way to make the moves that are left to chance.
template <Game G>
void play_out(const G& game, typename G::State& state, Lineup<G> lineup, Random& random) {
  if constexpr (requires { game.hurry(state, Players(), random); }) {
    const Players at_random = Players::first(game.players()).where([&](Player player) {
      return lineup[static_cast<std::size_t>(player)]->is_random();
    });
    for (game.hurry(state, at_random, random); game.prompt(state).open();
         game.hurry(state, at_random, random))
      game.apply(state, next_move(game, state, lineup, random));
  } else {
    play_out(game, state, lineup, random, [](const auto& /*state*/, const auto& /*move*/) {});
  }
}

}  // namespace hustings
