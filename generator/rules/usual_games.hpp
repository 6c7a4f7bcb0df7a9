// A game at each of its usual tables, with the policies that can play it.

#pragma once

#include <deque>

#include "engine/core/same_luck.hpp"
#include "generator/rules/seated_game.hpp"

namespace hustings {

template <Game G>
class UsualGames {
 public:
  explicit UsualGames(const GameDefinition<G>& definition) : greedy_(definition.greedy()) {
    for (const int players : definition.usual_player_counts()) {
      const G& rules = rules_.emplace_back(definition.game({players}));
      scored_.emplace_back(rules, definition.search_settings(rules).reward);
    }
    const int most = rules_.back().players();
    if (const RefereeDefinition<G>* referee = definition.referee(); referee && referee->sheet().is_sound())
      referee_ = referee->policy({most, Players::first(most)});
  }
  UsualGames(const UsualGames&) = delete;
  UsualGames& operator=(const UsualGames&) = delete;

  std::span<const ScoredGame<G>> games() const { return scored_; }
  const Policy<G>* random() const { return &random_; }
  // Each is null if there is none.
  const Policy<G>* greedy() const { return greedy_.get(); }
  const Policy<G>* referee() const { return referee_.get(); }

 private:
  std::deque<G> rules_;
  std::vector<ScoredGame<G>> scored_;
  RandomPolicy<G> random_;
  std::unique_ptr<const Policy<G>> greedy_;
  std::unique_ptr<const Policy<G>> referee_;
};

template <Game G>
std::vector<const Policy<G>*> all_playing(const Policy<G>* policy, const G& game) {
  return std::vector<const Policy<G>*>(static_cast<std::size_t>(game.players()), policy);
}

}  // namespace hustings
