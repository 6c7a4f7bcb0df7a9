#pragma once

#include "generator/games/superdelegate/data.hpp"

namespace hustings::superdelegate {

/// The checks that play the game, or try every position.
void check_play(const Data& data, const CheckRequest& request, Findings& findings);

}  // namespace hustings::superdelegate
