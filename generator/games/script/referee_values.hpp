// What a script's referee sheet prints besides its tables.

#pragma once

#include "generator/games/script/referee_file.hpp"

namespace hustings::script {

/// For each number of players: how often the first wins at random against the bots, and each seat among bots.
Value simulate_rates(const Data& data, const Run& run);

/// The most instructive short turn of a few games among bots.
Value find_worked_turn(const Data& data, const PrintedSheet& sheet);

}  // namespace hustings::script
