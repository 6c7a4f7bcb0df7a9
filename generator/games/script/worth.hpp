// Simulating a script, and what each seat and card is worth.

#pragma once

#include "generator/games/script/data.hpp"

namespace hustings::script {

void measure(const Data& data, const ScriptGame& game, Lineup<ScriptGame> lineup, const Run& run,
             Simulation& result);

/// How many games `search` plays out to halve its choices. A longer game gets fewer.
int playouts_for(const ScriptGame& game);

/// As `GameDefinition` has it.
int games_in_a_second(const Data& data);

/// How well a finished game went for a player: their lead over the best rival, if it has scores.
double reward(const Ending& ending, Player player, int players);

}  // namespace hustings::script
