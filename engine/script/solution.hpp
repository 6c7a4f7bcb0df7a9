// Playing a script with the worth of each choice to hand.

#pragma once

#include "engine/core/parallel.hpp"
#include "engine/core/solution.hpp"
#include "engine/script/game.hpp"

namespace hustings::script {

/// Null unless it is a game for two, with nothing hidden, that one can win alone and that is small enough to
/// solve. The game must outlive the result.
std::unique_ptr<const Solution<ScriptGame>> solution_of(const ScriptGame& game, const Workers& workers);

}  // namespace hustings::script
