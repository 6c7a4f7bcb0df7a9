// Worked examples that a script plays.

#pragma once

#include "generator/games/script/data.hpp"

namespace hustings::script {

/// Plays an entry of examples.yaml: some `moves`, from a `position`.
Value play_example(const Node& example, const Data& data, Diagnostics& diagnostics);

}  // namespace hustings::script
