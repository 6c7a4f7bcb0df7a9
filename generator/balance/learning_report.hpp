// What `referee learn` found, as text and as JSON.

#pragma once

#include "generator/rules/ruleset.hpp"

namespace hustings {

/// The exact chance that a sheet wins against perfect play, in each seat of a game for two, if the game is
/// small enough to solve and has nothing hidden.
std::optional<std::array<double, 2>> wins_against_best(const Ruleset& with_sheet, const Workers& workers);

/// `file` is where the sheet has been written.
Report report_learning(const LearnedSheet& sheet, const std::optional<std::array<double, 2>>& against_best,
                       const std::string& file);

}  // namespace hustings
