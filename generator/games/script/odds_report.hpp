// The exact odds of a script.

#pragma once

#include "engine/script/explore.hpp"
#include "generator/games/script/data.hpp"

namespace hustings::script {

Report report_odds(const OddsRequest& request, const Data& data);

/// Why an exploration was given up, to follow "the game".
std::string why_unexplored(Exploration::End end);

}  // namespace hustings::script
