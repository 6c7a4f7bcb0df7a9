// Scoring a game of Superdelegate that was played on paper.

#pragma once

#include "generator/games/superdelegate/data.hpp"

namespace hustings::superdelegate {

/// Counts the primaries that a table wrote down. The game need not be finished.
Report score_paper_game(const Node& file, const Rules& rules, Diagnostics& diagnostics);

/// Gives what such a file would hold.
Node ask_for_paper_game(const Dialogue& dialogue, const Rules& rules);

}  // namespace hustings::superdelegate
