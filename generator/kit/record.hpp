#pragma once

#include <string>

#include "generator/kit/kit.hpp"

namespace hustings {

/// A recorded game as YAML. It carries the game's data files, so it replays after the kit has changed.
std::string write_record(const Kit& kit, const Recording& game);

/// Tells a recorded game by the data that it carries. The kit gives only the ruleset's words.
Report replay_record(const Node& record, const Kit& kit, Diagnostics& diagnostics);

}  // namespace hustings
