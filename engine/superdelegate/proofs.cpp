#include "engine/superdelegate/proofs.hpp"

#include <vector>

#include "engine/core/die.hpp"
#include "engine/core/parallel.hpp"

namespace hustings::superdelegate {
namespace {

/// Each difference is tried with the highest totals that give it, which are the likeliest to end the race.
bool can_get_stuck(const Rules& rules, const PerCandidate<int>& delegates) {
  const int a_dice = rules.dice_for(delegates[Candidate::a]);
  const int b_dice = rules.dice_for(delegates[Candidate::b]);
  for (int lead = a_dice - b_dice * Die::kSides; lead <= a_dice * Die::kSides - b_dice; ++lead) {
    if (lead == 0 && rules.rulings[Ruling::tied_primary] == Reading::none) return true;
    if (lead == 0 && rules.rulings[Ruling::tied_primary] == Reading::reroll) continue;
    const int a_total = std::min(a_dice * Die::kSides, b_dice * Die::kSides + lead);
    Race race{delegates, 0};
    race.hold_primary(rules, {{a_total, a_total - lead}});
    if (race.has_ended(rules) && !race.nominee(rules) && rules.rulings[Ruling::tied_finish] == Reading::none)
      return true;
  }
  return false;
}

}  // namespace

PositionSurvey survey_positions(const Rules& rules, const Workers& workers) {
  constexpr std::int64_t kMostDifferences = 1'000'000'000;
  const std::int64_t target = rules.race.target;
  const std::int64_t differences_in_row = target * 2 * (Die::kSides - 1) * rules.dice.max;
  std::vector<PositionSurvey> rows(
      static_cast<std::size_t>(std::min(target, kMostDifferences / differences_in_row)));
  parallel_for(rows.size(), workers, [&](std::size_t a) {
    PositionSurvey row;
    for (int b = 0; b < rules.race.target; ++b, ++row.positions) {
      const PerCandidate<int> delegates{{static_cast<int>(a), b}};
      if (can_get_stuck(rules, delegates) && row.stuck++ == 0) row.example = delegates;
    }
    rows[a] = row;
  });
  PositionSurvey whole;
  for (const PositionSurvey& row : rows) {
    whole.positions += row.positions;
    whole.stuck += row.stuck;
    if (!whole.example) whole.example = row.example;
  }
  whole.positions_left = target * target - whole.positions;
  return whole;
}

}  // namespace hustings::superdelegate
