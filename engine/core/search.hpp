// The policy that looks ahead by playing games out.

#pragma once

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "engine/core/playout.hpp"

namespace hustings {

/// Monte Carlo search. It plays each choice out many times, drops the worse half of them, and repeats.
/// It starts from the player's view, deals what is hidden again and rolls its own dice, so it knows no secret
/// and no card to come.
template <Game G>
class SearchPolicy final : public Policy<G> {
 public:
  /// How well a finished game went for a player.
  using Reward = std::function<double(const typename G::State&, Player)>;

  /// `stand_in` plays everyone in the playouts, of which each round of halving has `playouts`.
  SearchPolicy(const Policy<G>& stand_in, Reward reward, int playouts)
      : stand_in_(stand_in), reward_(std::move(reward)), playouts_(playouts) {}

  int choose(const G& game, const typename G::State& view, Prompt prompt, Random& random) const override {
    const std::vector<const Policy<G>*> lineup(static_cast<std::size_t>(game.players()), &stand_in_);
    std::vector<std::pair<double, int>> choices;  // Each with the sum of its rewards.
    choices.reserve(static_cast<std::size_t>(prompt.choices));
    // In shuffled order, or the first of several equally good partners would get every offer of a coalition.
    for (int index = 0; index < prompt.choices; ++index) {
      choices.emplace_back(0, index);
      std::swap(choices.back(), choices[static_cast<std::size_t>(random.below(index + 1))]);
    }
    for (; choices.size() > 1; choices.resize((choices.size() + 1) / 2)) {
      for (std::size_t played = 0; std::cmp_less(played, playouts_); played += choices.size()) {
        // The same luck for each choice leaves less noise between them.
        const std::uint64_t luck = random.next();
        Random dealer = Random::for_game(luck, 0);
        const typename G::State& dealt = game.deal_hidden(view, prompt.player, dealer);
        for (auto& [sum, index] : choices) {
          typename G::State state = dealt;
          Random dice(luck);
          game.apply(state, game.move(view, index));
          play_out<G>(game, state, lineup, dice);
          sum += game.prompt(state).kind == Prompt::Kind::over ? reward_(state, prompt.player) : kUnfinished;
        }
      }
      std::ranges::stable_sort(choices, std::greater(), &std::pair<double, int>::first);
    }
    return choices.front().second;
  }

 private:
  static constexpr double kUnfinished = -1e6;  // Worse than any loss.

  const Policy<G>& stand_in_;
  Reward reward_;
  int playouts_;
};

}  // namespace hustings
