// The figures that a simulation of Alberta gathers.

#pragma once

#include <vector>

#include "engine/alberta/campaign.hpp"
#include "engine/core/influence.hpp"

namespace hustings::alberta {

/// Notes on a run of campaigns: what came of being the incumbent, winning the debate and drawing each card,
/// and which actions were taken.
class Study {
 public:
  void see(const Campaign& game, const State& state, Move move);
  void end_game(const Campaign& game, const State& state);
  Study& operator+=(const Study& other);

  std::int64_t majorities() const { return majorities_; }
  std::int64_t times(Party party, Action action) const { return actions_[party][action]; }
  Influence::Effect incumbency() const { return incumbency_.of(1); }
  Influence::Effect debate() const { return debate_.of(1); }
  /// Against drawing any other card.
  Influence::Effect drawing(CardId card) const { return cards_.of(static_cast<std::size_t>(card)); }

 private:
  std::int64_t majorities_ = 0;
  PerParty<EnumArray<Action, std::int64_t, kActionCount>> actions_;
  Influence incumbency_;
  Influence debate_;
  Influence cards_;

  // In the game under way.
  std::vector<std::pair<Party, int>> draws_;
  Party mover_{};  // Before the move.
};

}  // namespace hustings::alberta
