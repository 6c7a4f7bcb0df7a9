// Scoring a game of Superdelegate that was played on paper.

#pragma once

#include "generator/games/superdelegate/data.hpp"

namespace hustings::superdelegate {

/// Counts the primaries that a table wrote down. The game need not be finished.
Report score_paper_game(const Node& file, const Rules& rules, Diagnostics& diagnostics);

}  // namespace hustings::superdelegate
