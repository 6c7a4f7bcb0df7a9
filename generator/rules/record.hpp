// The file of a recorded game.

#pragma once

#include <string>

#include "generator/kit/kit.hpp"
#include "generator/rules/ruleset.hpp"

namespace hustings {

/// A recorded game as YAML. It carries the game's data files, so it replays after the kit has changed.
std::string write_record(const Kit& kit, const Recording& game);

using RulesetLoader = std::function<std::unique_ptr<Ruleset>(const GameFiles&)>;

/// Tells a recorded game by the data that it carries. The kit gives only the ruleset's words.
Report replay_record(const Node& record, const Kit& kit, const RulesetLoader& load_ruleset, const Say& say,
                     Diagnostics& diagnostics);

}  // namespace hustings
