// What a script's referee sheet prints besides its tables.

#pragma once

#include "generator/games/script/referee_file.hpp"

namespace hustings::script {

/// For each number of players: how often the first wins at random against the bots, and each seat among bots.
Value simulate_rates(const Data& data, const Run& run);

/// What some games among bots show. `example` is their most instructive short turn, and `order` has the
/// options that are not numbers, in the order that breaks a tie.
Value watch_bots(const Data& data, const PrintedSheet& sheet);

}  // namespace hustings::script
