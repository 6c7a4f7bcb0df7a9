// A game that is set up for one table, with its narrator and bots.

#pragma once

#include <memory>

#include "generator/rules/game_definition.hpp"

namespace hustings {

/// The players whom the referee sheet runs.
template <Game G>
struct Bots {
  Players seats{};
  const PrintedSheet* sheet = nullptr;
  std::unique_ptr<const Referee<G>> referee{};  ///< Null if the kit has no sound sheet.
  const Policy<G>* stand_in = nullptr;          ///< Plays them at the terminal if it has no sheet at all.
};

template <Game G>
struct SeatedGame {
  G game;
  std::unique_ptr<const Narrator<G>> narrator;
  Bots<G> bots;
};

/// Throws if there are bots, and no sound sheet to run them.
template <Game G>
SeatedGame<G> seat(const GameDefinition<G>& definition, const Seating& seating) {
  const RefereeDefinition<G>* referee = definition.referee();
  const PrintedSheet* sheet = referee == nullptr ? nullptr : &referee->sheet();
  if (!seating.bots.empty() && !seating.bots_search) {
    if (sheet == nullptr) fail_without_referee();
    sheet->require_sound();
  }
  SeatedGame<G> seated{definition.game(seating), nullptr, {seating.bots, sheet}};
  seated.narrator = definition.narrator(seated.game, seating);
  if (sheet != nullptr && sheet->is_sound()) seated.bots.referee = referee->policy(seating);
  return seated;
}

}  // namespace hustings
