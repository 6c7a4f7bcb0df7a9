// Comparing choices by playing each out with the same dice.

#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "engine/core/enum_array.hpp"
#include "engine/core/playout.hpp"

namespace hustings {

/// Dice that start afresh at each moment of a game, so that two games which have parted ways, and rolled
/// different numbers of dice, still give each player the same luck afterwards. A game may say what its
/// `moment` is: a number that does not come back once it has changed. Otherwise a moment begins when another
/// player has to decide, or with one player at each round.
class SameLuck {
 public:
  explicit SameLuck(std::uint64_t seed) : seed_(seed), random_(seed) {}

  /// It must see each state of the game in turn.
  template <Game G>
  Random& at(const G& game, const typename G::State& state) {
    const int moment = moment_of(game, state);
    if (moment != moment_) random_ = Random::for_game(seed_, static_cast<std::uint64_t>(moment));
    moment_ = moment;
    return random_;
  }

 private:
  template <Game G>
  int moment_of(const G& game, const typename G::State& state) {
    if constexpr (requires { game.moment(state); }) {
      return game.moment(state);
    } else {
      if (game.players() == 1) return game.rounds(state);
      const Prompt prompt = game.prompt(state);
      if (prompt.kind == Prompt::Kind::decision && prompt.player != decider_) {
        decider_ = prompt.player;
        ++turns_[prompt.player];
      }
      return decider_ ? turns_[*decider_] * kMaxPlayers + static_cast<int>(*decider_) : 0;
    }
  }

  std::uint64_t seed_;
  Random random_;
  std::optional<int> moment_;
  std::optional<Player> decider_;
  EnumArray<Player, int, kMaxPlayers> turns_;
};

/// A game with a measure of how well it went for a player, in about the unit of a chance of winning. Part of
/// that is the game's own reward, which tells a near miss from a rout and so needs fewer games.
template <Game G>
struct ScoredGame {
  using Reward = std::function<double(const typename G::State&, Player)>;

  /// `rules` must outlive it. It plays a few games, to find their length and the size of the reward.
  ScoredGame(const G& game, Reward own_reward) : rules(game), reward(std::move(own_reward)) {
    constexpr std::uint64_t kGames = 100;
    constexpr int kPatience = 6;
    constexpr int kSpareMoves = 200;
    const RandomPolicy<G> anyone;
    const std::vector<const Policy<G>*> lineup(static_cast<std::size_t>(rules.players()), &anyone);
    double sum = 0;
    double squares = 0;
    double count = 0;
    int moves = 0;
    for (std::uint64_t played = 0; played < kGames; ++played) {
      typename G::State state = rules.start();
      Random random = Random::for_game(0, played);
      moves += hustings::play_out<G>(rules, state, lineup, random,
                                     [](const auto& /*state*/, const auto& /*move*/) {});
      if (rules.prompt(state).kind != Prompt::Kind::over) continue;
      for (const Player player : Players::first(rules.players())) {
        const double each = reward(state, player);
        sum += each;
        squares += each * each;
        ++count;
      }
    }
    most_moves = std::min(kPatience * moves / static_cast<int>(kGames) + kSpareMoves, most_moves);
    mean_reward = sum / std::max(count, 1.0);
    const double variance = squares / std::max(count, 1.0) - mean_reward * mean_reward;
    if (variance > 1e-9) spread_of_reward = std::sqrt(variance);
  }

  /// A game that did not finish counts as a bad loss.
  double score(const typename G::State& end, Player player) const {
    constexpr double kWeightOfResult = 0.2;
    constexpr double kWeightOfReward = 0.25;
    if (rules.prompt(end).kind != Prompt::Kind::over) return -1;
    const Outcome outcome = rules.outcome(end);
    const int results = (outcome.first.has(player) ? 1 : 0) + (outcome.winners.has(player) ? 1 : 0);
    return kWeightOfResult * results +
           kWeightOfReward * (reward(end, player) - mean_reward) / spread_of_reward;
  }

  void play_out(typename G::State& state, Lineup<G> lineup, SameLuck luck) const {
    for (int moves = 0; rules.prompt(state).open() && moves < most_moves; ++moves)
      rules.apply(state, next_move(rules, state, lineup, luck.at(rules, state)));
  }

  /// For the player who has to choose.
  double score_of_choice(typename G::State state, int choice, Lineup<G> lineup, const SameLuck& luck) const {
    const Player player = rules.prompt(state).player;
    rules.apply(state, rules.move(state, choice));
    play_out(state, lineup, luck);
    return score(state, player);
  }

  const G& rules;
  Reward reward;
  int most_moves = kMaxMoves / 2 - 1;  ///< Players who take longer are going round in circles.
  double mean_reward = 0;
  double spread_of_reward = 1;
};

}  // namespace hustings
