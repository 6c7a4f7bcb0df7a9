// What can be shown of Superdelegate by trying every position.

#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/parallel.hpp"
#include "engine/superdelegate/race.hpp"

namespace hustings::superdelegate {

/// What one primary can do from every pair of delegate counts below the target.
struct PositionSurvey {
  std::int64_t positions = 0;
  std::int64_t positions_left = 0;  ///< Those that the budget did not reach.
  std::int64_t stuck = 0;           ///< Positions from which some roll gives a tie that no ruling settles.
  std::optional<PerCandidate<int>> example;
};

/// A primary depends on its totals only through their difference, so this tries every difference that the
/// dice allow. The work has a budget, which is the same on any machine.
PositionSurvey survey_positions(const Rules& rules, const Workers& workers);

}  // namespace hustings::superdelegate
