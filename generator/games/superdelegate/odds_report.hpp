// Superdelegate's odds, for the terminal and for paper.

#pragma once

#include "generator/games/superdelegate/data.hpp"

namespace hustings::superdelegate {

/// The answer to `odds`. The position is `A,B`.
Report report_odds(const OddsRequest& request, const Rules& rules);

/// The odds from a position, rounded for print.
Record odds_values(const Rules& rules, const Race& from, const Location& where);

}  // namespace hustings::superdelegate
